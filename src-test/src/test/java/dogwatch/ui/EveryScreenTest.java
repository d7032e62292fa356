package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.HostThread;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.ShipHost;
import dogwatch.app.store.CampaignTable;
import dogwatch.app.store.Database;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.campaign.CampaignController;
import dogwatch.app.ui.manual.ScreenPages;
import dogwatch.app.ui.window.FxThread;
import dogwatch.campaign.TestCampaigns;
import dogwatch.deck.Stocked;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.games.Registered;
import dogwatch.net.Await;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.CampaignEnding;
import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.campaign.model.JournalEntry;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.stations.offwatch.StoresScreen;
import dogwatch.styles.input.KeyControl;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Walks through every screen and every game, and has a subclass check each. Faults are reported all together. */
abstract class EveryScreenTest extends ConsoleTest {

    private final Map<String, String> firstSeenOn = new LinkedHashMap<>();

    private int campaigns;

    /** What is wrong with the screen that is showing. */
    protected abstract List<String> faults();

    @AfterEach
    void thereWereNoFaults() {
        assertThat(firstSeenOn.entrySet().stream()
                        .map(fault -> fault.getValue() + ": " + fault.getKey())
                        .collect(Collectors.joining("\n")))
                .isEmpty();
    }

    @Test
    void inEveryGameUnderEveryModifier() {
        for (String type : Registered.types()) {
            brief(type, 5, 1, Modifier.allAt(1).toArray(Modifier[]::new));
            step(2);
            check(type + " briefing");
            fire("begin");
            stepUntil(OverlayPhase.PLAYING);
            step(Ticks.of(2));
            check(type);
            tap(KeyControl.BACK);
            check(type + " abort");
            fire(match().setup().timeLimitTicks() > 0 ? "keep-playing" : "confirm-abort");
            showResult();
            check(type + " result");
            fire("done");
        }
        fire("open-logbook");
        fire("logbook-results");
        check("history with results");
    }

    @Test
    void inTheListsOfCampaignsAndWatches() {
        // Nearly the longest name, in words that need no translation.
        String name = "Okafor, Lindqvist & Tanaka 2026";
        String id = get(SavedCampaigns.class)
                .create(name, 1, WatchDifficulty.HARD, StartingFit.SURVEYOR)
                .join();
        CampaignHost host = get(CampaignHost.class);
        Campaign campaign = host.openAlone(id).join().campaign();
        host.decide(new CampaignCommand.SetCourse(campaign.ways().get(0).to()), campaign.step())
                .join();
        get(ShipHost.class).advance(1000).join();
        get(ShipHost.class).send(new GameMasterCommand.EndWatch(null)).join();
        FxThread.run(get(ScreenNavigator.class)::showStart);
        check("start, with a campaign");
        fire("open-logbook");
        fire("filter-previous");
        check("logbook with a leg");
        fire("back");
        fire("open-campaigns");
        check("saved campaigns");
        fire("delete-campaign");
        check("deleting a campaign");
        fire("keep-campaign");
        fire("create-campaign");
        FxThread.run(() -> ((TextField) stage.getScene().lookup("#campaign-name")).setText(name));
        fire("begin-alone");
        check("new campaign with a taken name");
    }

    @Test
    void inTheMenus() {
        check("start");
        for (String screen : List.of("scenarios", "practice", "logbook", "campaigns", "join")) {
            fire("open-" + screen);
            check(screen);
            fire("back");
        }
        fire("open-practice");
        fire("game-music");
        check("practice, with a game for two");
        fire("play");
        check("set list");
        tap(KeyControl.BACK);
        fire("back");
        fire("open-settings");
        for (String section : List.of("display", "sound", "play", "keys")) {
            fire("section-" + section);
            check(section + " settings");
        }
        fire("back");
        fire("open-host");
        check("what to host");
        fire("host-single");
        fire("begin-scenario");
        Await.until("the lobby", () -> present("lobby"));
        check("lobby");
        fire("seat-viewscreen");
        get(ShipHost.class)
                .send(new GameMasterCommand.StartIncident(Incident.Type.RAIDER, Incident.Severity.MAJOR, null, true))
                .join();
        get(ShipHost.class)
                .send(new GameMasterCommand.StartIncident(Incident.Type.FIRE, Incident.Severity.MAJOR, null, false))
                .join();
        Await.until(
                "the fire on the viewscreen",
                () -> words("viewscreen")
                        .contains(ErrorText.say(ship().incidents()
                                .get(ship().incidents().size() - 1)
                                .name())));
        check("viewscreen");
    }

    @Test
    void inErrors() {
        fire("open-join");
        fire("join-go");
        check("joining with nothing typed");
        fire("back");
        fire("open-scenarios");
        picked.willPick(dataFolder.resolve("0"));
        fire("open-scenario");
        Await.until("the fault", () -> present("ok"));
        check("a scenario that is not there");
    }

    @Test
    void onTheDeck() {
        Stocked.deck(get(HostThread.class), get(Database.class));
        fire("open-deck");
        fire("second-player");
        step(2);
        check("deck");
        fire("go-wares");
        for (StoresScreen.Tab tab : StoresScreen.Tab.values()) {
            fire("stores-" + Keys.of(tab));
            check(Keys.of(tab));
        }
        tap(KeyControl.BACK);
        for (String place : List.of("holodeck", "fishing", "lounge", "gym")) {
            fire("go-" + place);
            check(place);
            fire("no-visit");
        }
        fire("go-cargo_hold");
        fire("spot-0");
        step(2);
        check("a lock's briefing on half the screen");
        fire("begin");
        stepUntil(OverlayPhase.PLAYING);
        check("a lock on half the screen");
        tap(KeyControl.BACK);
        check("leaving a lock");
        fire("confirm-abort");
        showResult();
        check("a lock's result");
    }

    @Test
    void onWatch() {
        fire("open-scenarios");
        fire("scenario-" + ScenarioReader.SHIPPED.indexOf("the-gauntlet"));
        fire("begin-scenario");
        if (present("begin-watch")) {
            check("briefing");
            fire("begin-watch");
        }
        pass(100);
        for (Station station : Station.values()) {
            tap(KeyControl.of(station));
            settle();
            step(2);
            check(Keys.of(station));
            checkDrawer(Keys.of(station));
        }
        tap(KeyControl.HAND);
        pass(10);
        step(2);
        check("hand");
        checkDrawer("hand");
        for (int step = 0; step < 20 && !present("chore-panel"); step++) {
            tap(KeyControl.PICK_1);
            tap(KeyControl.KNOCK);
            settle();
            pass(2);
        }
        assertThat(present("chore-panel")).isTrue();
        check("a hand's chore");
        for (KeyControl opener : List.of(KeyControl.OBJECTIVES, KeyControl.BACK)) {
            tap(opener);
            check(Keys.of(opener));
            tap(KeyControl.BACK);
        }
        tap(KeyControl.GAME_MASTER);
        fire("page-ship");
        check("game master");
        fire("page-story");
        for (String form : List.of("speak", "ask", "end")) {
            fire("form-" + form);
            check("game master's story, " + form);
        }
        get(ShipHost.class)
                .send(new GameMasterCommand.SetHealth(SystemId.HULL, 0))
                .join();
        settle();
        step(1);
        check("debrief");
        assertThat(present("debrief")).isTrue();
    }

    @Test
    void inACampaign() {
        Campaign fresh = newCampaign();
        open(fresh);
        check("a campaign's opening");
        fire("opening-dock");
        fire("counter-goods");
        check("a port with no goods to sell");
        fire("open-chart");
        fire("leave-campaign");

        CampaignShip worn = fresh.ship()
                .withHealth(SystemId.HULL, 31)
                .withHealth(SystemId.COOLANT, 64)
                .withCredits(1000)
                .withIsolatedCoolant(2)
                .withAbandoned(List.of(Compartment.CARGO_HOLD))
                .withRefits(List.of(Refit.EMERGENCY_CELL, Refit.POINT_DEFENCE, Refit.FALSE_COLOURS, Refit.AFTERBURNER));
        Campaign laden = fresh.withNow(fresh.now()
                        .withShip(worn)
                        .withPosition(fresh.position().withLead(0))
                        .withContracts(fresh.dock().orElseThrow().contracts()))
                .withHistory(fresh.history().withLegs(1))
                .noting(JournalEntry.Kind.GAIN, "journal.shore_leave");
        open(laden);
        check("an arrival");
        fire("arrival-done");
        for (String counter : List.of("yard", "refits", "contracts")) {
            fire("counter-" + counter);
            check("a port's " + counter);
        }
        fire("open-chart");
        check("the chart");
        fire("set-course");
        check("a warning before setting out");
        fire("think-again");
        fire("open-journal");
        check("the journal");
        fire("close-journal");
        fire("leave-campaign");

        CampaignEnding end = new CampaignEnding(
                null,
                Message.of("ending.lost"),
                Message.of("ending.lost.text", fresh.stop().name()));
        for (Campaign.Stage stage : List.of(Campaign.Stage.WRECKED, Campaign.Stage.WON, Campaign.Stage.LOST)) {
            open(laden.withLastPort(fresh.now()).withEnding(end).withStage(stage));
            check("a campaign that is " + Keys.of(stage));
            fire("leave-campaign");
        }
    }

    protected static Campaign newCampaign() {
        return TestCampaigns.SHIPPED.begin("", 1, WatchDifficulty.NORMAL, StartingFit.HAULER);
    }

    private void open(Campaign campaign) {
        String id = Integer.toString(++campaigns);
        get(HostThread.class)
                .run(() -> get(Database.class).write(sql -> CampaignTable.insert(sql, id, campaign.withName(id))))
                .join();
        FxThread.run(() -> get(CampaignController.class).playAlone(id));
        Await.until("the campaign", () -> present("campaign-lead"));
    }

    private void check(String screen) {
        settle();
        // A card slides in from beyond its column on the real clock, and is cached until it has arrived.
        Await.until(
                "the cards to arrive",
                () -> FxThread.call(() -> showing()
                        .noneMatch(node ->
                                node.isCache() && String.valueOf(node.getId()).matches("(task|decision)-.*"))));
        faults().forEach(fault -> firstSeenOn.putIfAbsent(fault, screen));
        if (phase().isEmpty()
                && FxThread.call(() -> ScreenPages.of(stage.getScene().getRoot()))
                        .isEmpty()) {
            firstSeenOn.put("ScreenPages has no page of the manual for " + screen, screen);
        }
    }

    /** In large text the cards and the log may be in a drawer. This checks its other state, and leaves it shut. */
    private void checkDrawer(String seat) {
        if (inSight("tab-work")) {
            fire("tab-work");
            check(seat + ", drawer");
            if (inSight("watch-drawer")) {
                fire("tab-work");
            }
        }
    }

    private boolean inSight(String id) {
        return FxThread.call(() -> showing().anyMatch(node -> id.equals(node.getId())));
    }

    /** Not by mouse, as in large text the button may have been scrolled out of view. */
    private void fire(String id) {
        settle();
        ButtonBase button = (ButtonBase) node(id);
        FxThread.run(button::fire);
        settle();
        // When the node with the focus has been removed, JavaFX moves the focus at its next pulse.
        FxThread.await("the focus", () -> {
            Node owner = stage.getScene().getFocusOwner();
            return owner == null || owner.getScene() != null;
        });
    }

    /** Call on the FX thread. */
    protected final Stream<Node> showing() {
        return Nodes.visibleUnder(stage.getScene().getRoot());
    }

    /** Words that are shortened or too tall for their box, and anything that is out of the window with no way to it. */
    protected final List<String> cutOff() {
        return FxThread.call(this::cutOffNow);
    }

    /** Call on the FX thread. */
    protected final List<String> cutOffNow() {
        return CutOff.in(stage.getScene());
    }
}
