package dogwatch.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.http.server.HostOptions;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.net.Hosted;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.ExtendWith;

/** Gives a test a host whose clock it moves, and up to two phones. Each host has a new port, so each test finds the browsers' storage empty. */
@ExtendWith(NeedsABrowser.class)
abstract class BrowserTest {
    /** A browser takes seconds to start, so all the tests in a process share them. */
    private static final List<Phone> BROWSERS = new ArrayList<>();

    protected Hosted hosted;

    /** The tokens of the pages that are awake. */
    private final Map<Phone, String> awake = new LinkedHashMap<>();

    private int phonesInUse;

    protected final void host(String keys) {
        hosted = hosting(Session.throwaway(Registered.GAMES), Hosted.GUARDED, keys);
    }

    static Hosted hosting(Session session, HostOptions options, String keys) {
        Scenario scenario = ScenarioReader.read(
                        "{version: 3, name: 'Test Flight', duration: 900, " + keys + "}", "test", Registered.types())
                .scenario();
        return new Hosted(
                session,
                options,
                injector -> injector.getInstance(ShipHost.class).host(scenario, 1, options.roster(), false));
    }

    static Hosted hostingACampaign() {
        return new Hosted(
                Session.throwaway(Registered.GAMES),
                Hosted.GUARDED,
                injector -> injector.getInstance(SavedCampaigns.class)
                        .create("Club", 1, WatchDifficulty.NORMAL, StartingFit.COURIER)
                        .thenComposeAsync(id ->
                                injector.getInstance(CampaignHost.class).openToHost(id, CrewSkills.USUAL, false)));
    }

    protected final Phone phone() {
        if (phonesInUse == BROWSERS.size()) {
            BROWSERS.add(new Phone());
        }
        return BROWSERS.get(phonesInUse++);
    }

    /** Scans the code, and types a name. */
    protected final Phone aboard(String name) {
        return aboard(name, hosted.server.phoneSeats().link());
    }

    protected final Phone aboard(String name, String link) {
        Phone phone = phone();
        pass(1);
        phone.open(link);
        phone.type("#name", name);
        phone.tap("#join");
        phone.awaitScreen("seats");
        woken(phone);
        return phone;
    }

    protected final Phone seated(String name, String seat) {
        Phone phone = aboard(name);
        phone.tap("#seat-" + seat);
        phone.await("nav");
        return phone;
    }

    protected final void woken(Phone phone) {
        awake.put(phone, phone.token());
    }

    protected final void silenced(Phone phone) {
        awake.remove(phone);
    }

    /** The pages ping in real time, so each that is awake is spoken for whenever the host's clock is moved. */
    protected final void passMillis(long millis) {
        awake.values().forEach(token -> new PageClient(hosted.server.localAddress(), token).post("ping", "{}"));
        hosted.passMillis(millis);
    }

    protected final void pass(int seconds) {
        for (int second = 0; second < seconds; second++) {
            passMillis(1000);
        }
    }

    /** Waits until a page shows the ship as it is, so that nothing moves under the next tap. */
    protected final void awaitCaughtUp(Phone phone, String player) {
        phone.until("the present view", () -> {
            JsonNode wanted = Views.of(player, hosted.host.view().join(), null, hosted.matches.updateFor(player))
                    .get("tabs")
                    .get(0);
            return wanted.equals(
                    (one, other) -> one.asText().equals(other.asText())
                                    || (one.isNumber() && one.asDouble() == other.asDouble())
                            ? 0
                            : 1,
                    phone.tabs().get(0));
        });
    }

    protected final void awaitShip(String what, Predicate<ShipState> wanted) {
        Await.until(what, () -> wanted.test(hosted.ship()));
    }

    @AfterEach
    final void putThePhonesAway() {
        List<String> errors = new ArrayList<>();
        for (Phone phone : BROWSERS.subList(0, phonesInUse)) {
            errors.addAll(phone.errors());
            errors.addAll(phone.layoutFaults);
            phone.layoutFaults.clear();
            phone.driver.get("about:blank");
        }
        hosted.close();
        assertThat(errors).as("errors and faults in the page").isEmpty();
    }
}
