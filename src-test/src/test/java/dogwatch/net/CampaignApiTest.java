package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.CampaignHost;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.host.SavedCampaigns;
import dogwatch.app.host.Session;
import dogwatch.app.http.client.JoinTarget;
import dogwatch.app.http.client.RemoteShipConnection;
import dogwatch.app.http.wire.CampaignOrder;
import dogwatch.app.http.wire.Replies;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.model.StartingFit;
import dogwatch.sim.contract.Station;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A hosted campaign: who decides, the seats from leg to leg, and what consoles are sent. */
class CampaignApiTest {
    private static final String COMMANDS = CampaignOrder.PATH;

    @TempDir
    Path folder;

    private Hosted hosted() {
        return new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED, injector -> {
            SavedCampaigns saved = injector.getInstance(SavedCampaigns.class);
            String id = saved.find("Club")
                    .join()
                    .orElseGet(() -> saved.create("Club", 1, WatchDifficulty.NORMAL, StartingFit.HAULER)
                            .join());
            return injector.getInstance(CampaignHost.class).openToHost(id, CrewSkills.USUAL, false);
        });
    }

    private static Api seated(Hosted ship, String name, String station) {
        Api player = ship.crew(name);
        player.post(
                        "/api/commands",
                        "{'command': 'take_station', 'player': '" + name + "', 'station': '" + station + "'}")
                .json();
        return player;
    }

    private static String firstCourse(Api api) {
        return "{'command': 'set_course', 'to': '"
                + api.get("/api/campaign").json().at("/ways/0/to").asText() + "'}";
    }

    private static void endTheLeg(Hosted ship) {
        ship.host.apply(view -> leg -> WatchEnd.completeNow(leg, null)).join();
    }

    @Test
    void commandDecidesAndEveryoneKeepsTheirSeatThroughLegsAndARestart() {
        List<String> captainsToken;
        try (Hosted ship = hosted()) {

            Api captain = seated(ship, "Ada", "command");
            captainsToken = captain.headers();
            Api engineer = seated(ship, "Ben", "engineering");

            engineer.post(COMMANDS, "{'command': 'buy_part'}").assertRefused(409, "Ada holds Command");
            assertThat(captain.post(COMMANDS, "{'command': 'buy_part', 'step': 0}")
                            .json()
                            .get("parts")
                            .asInt())
                    .isEqualTo(StartingFit.HAULER.parts() + 1);
            captain.post(COMMANDS, "{'command': 'buy_part', 'step': 0}").assertRefused(409, "has changed");
            captain.post(COMMANDS, firstCourse(captain)).json();
            captain.post(COMMANDS, "{'command': 'buy_part'}").assertRefused(409, "on a leg");
            ship.pass(2);
            endTheLeg(ship);
        }

        try (Hosted ship = hosted()) {
            Api captain = new Api(ship.server.localAddress(), captainsToken);
            captain.post(COMMANDS, firstCourse(captain)).json();

            assertThat(ship.ship().running()).isTrue();
            assertThat(ship.ship().post(Station.COMMAND).player()).isEqualTo("Ada");
            assertThat(ship.ship().post(Station.ENGINEERING).player()).isEqualTo("Ben");
        }
    }

    @Test
    void withNobodyAtCommandAMajorityDecides() {
        try (Hosted ship = hosted()) {
            Api first = seated(ship, "Ada", "sensors");
            Api second = seated(ship, "Ben", "engineering");
            Api third = seated(ship, "Cy", "life_support");

            ship.crew("Dee").post(COMMANDS, "{'command': 'buy_part'}").assertRefused(409, "Take a station first");
            first.post(COMMANDS, "{'command': 'repair', 'system': 'hull', 'points': 5}")
                    .assertRefused(409, "nothing to repair");
            first.post(COMMANDS, "{'command': 'buy_part'}").json();
            first.post(COMMANDS, "{'command': 'buy_part'}").json();
            JsonNode split = second.post(COMMANDS, firstCourse(second)).json();
            JsonNode carried = third.post(COMMANDS, "{'command': 'buy_part'}").json();

            assertThat(split.get("voters")).hasSize(2);
            assertThat(split.get("parts").asInt()).isEqualTo(StartingFit.HAULER.parts());
            assertThat(carried.get("voters")).isEmpty();
            assertThat(carried.get("parts").asInt()).isEqualTo(StartingFit.HAULER.parts() + 1);
        }
    }

    @Test
    void aWrongCommandSaysWhatIsWrong() {
        try (Hosted ship = hosted()) {
            Api master = ship.master();

            master.post(COMMANDS, "{'command': 'buy_prat'}").assertRefused(400, "buy_part");
            master.post(COMMANDS, "{'command': 'buy_refit'}").assertRefused(400, "'refit' is missing");
            master.post(COMMANDS, "{'command': 'set_course', 'to': 'meridian'}")
                    .assertRefused(404, "There is no route to 'meridian'");
            master.post("/api/watch", "{'scenario': 'cold-start'}").json();
            master.get("/api/campaign").assertRefused(404, "No campaign is open");
        }
    }

    @Test
    void aConsoleFollowsTheCampaignAndIsSentNoneOfItsSecrets() {
        try (Hosted ship = hosted();
                RemoteShipConnection console = RemoteShipConnection.join(
                        new JoinTarget(List.of(ship.server.localAddress()), ship.server.code(Replies.Role.CREW)),
                        "Ada",
                        Registered.GAMES,
                        ship.injector.getInstance(ResultOutbox.class))) {
            List<Campaign> seen = new CopyOnWriteArrayList<>();
            console.campaign().watchCampaign(view -> view.ifPresent(open -> seen.add(open.campaign())));
            List<ShipView> ships = new CopyOnWriteArrayList<>();
            console.watch(ships::add);
            Await.until("the campaign and the ship", () -> !seen.isEmpty() && !ships.isEmpty());

            console.send(new CrewCommand.TakeStation("Ada", Station.SENSORS)).join();
            console.campaign()
                    .decide(
                            new CampaignCommand.SetCourse(
                                    seen.get(0).ways().get(0).to()),
                            0)
                    .join();
            Await.until("the leg", () -> seen.get(seen.size() - 1).stage() == Campaign.Stage.ON_A_LEG);
            endTheLeg(ship);
            Await.until("the arrival", () -> seen.get(seen.size() - 1).step() == 2);

            assertThat(Json.write(seen))
                    .doesNotContain("\"encounter\":\"", "\"memories\"", "\"flags\":[{", "\"met\":[\"");
        }
    }

    @Test
    void aLegWithABriefingWaitsWhileTheCrewReadIt() {
        try (Hosted ship = hosted()) {
            Api captain = seated(ship, "Ada", "command");
            captain.post(COMMANDS, firstCourse(captain)).json();
            Scenario leg = ship.ship().scenario();
            ship.host
                    .host(
                            leg.withScript(leg.script().withBriefing("She is waiting for us.")),
                            1,
                            CrewSkills.USUAL,
                            false)
                    .join();

            ship.pass(19);
            assertThat(ship.ship().now()).isZero();
            ship.pass(3);
            assertThat(ship.ship().now()).isPositive();
        }
    }
}
