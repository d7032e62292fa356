package dogwatch.net;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.host.Session;
import dogwatch.app.http.wire.Commands;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.games.Registered;
import dogwatch.sim.crew.hands.ChoreSolver;
import dogwatch.sim.hands.HandView;
import dogwatch.sim.hands.HandViews;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.Tool;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ana holds Okafor, and Bo holds nothing. */
class HandApiTest {
    private static final String WALK = "{'command': 'walk', 'hand': 'okafor', 'room': 'engine_room'}";

    @TempDir
    Path folder;

    private Hosted host() {
        return new Hosted(Session.open(folder, Registered.GAMES), Hosted.GUARDED);
    }

    private static Api seatAna(Hosted hosted) {
        Api ana = hosted.crew("Ana").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
        JsonNode ship = ana.post("/api/commands", "{'command': 'take_hand', 'player': 'Ana'}")
                .json();
        assertThat(ship.at("/hands/0/player").asText()).isEqualTo("Ana");
        return ana;
    }

    private static ShipState firstFrame(Api console) {
        try (Stream<String> lines = console.lines("/api/console/frames")) {
            String frame =
                    lines.filter(line -> line.startsWith("data: ")).findFirst().orElseThrow();
            return Json.read(frame.substring("data: ".length()), ShipUpdate.class)
                    .after(null)
                    .state();
        }
    }

    @Test
    void onlyTheHolderOrAGameMasterCommandsAHandOrSeesThroughItsEyes() {
        try (Hosted hosted = host()) {
            Api ana = seatAna(hosted);
            Api bo = hosted.crew("Bo");

            bo.post("/api/commands", WALK).assertRefused(403, "holds Okafor");
            bo.post("/api/commands", "{'command': 'take_tool', 'hand': 'tanaka'}")
                    .assertRefused(403, "holds Tanaka");
            bo.post("/api/commands", "{'command': 'take_hand', 'player': 'Bo', 'hand': 'okafor'}")
                    .assertRefused(409, "Ana");
            assertThat(bo.post("/api/commands", "{'command': 'hand_back', 'player': 'Ana'}")
                            .status())
                    .isEqualTo(403);
            bo.get("/api/hands/okafor").assertRefused(403, "holds Okafor");
            ana.get("/api/hands/varga").assertRefused(404, "hand");

            ana.post("/api/commands", WALK).json();
            hosted.master()
                    .post("/api/commands", "{'command': 'take_tool', 'hand': 'okafor'}")
                    .json();
            JsonNode view = ana.get("/api/hands/okafor").json();
            assertThat(List.of(view.get("goal").asText(), view.get("tool").asText()))
                    .containsExactly("engine_room", "extinguisher");
        }
    }

    @Test
    void aCommandInTheViewCanBeSentBackAsItIs() {
        try (Hosted hosted = host()) {
            Api ana = seatAna(hosted);

            ana.post("/api/commands", ana.get("/api/hands/okafor").json().at("/actions/1/command"))
                    .json();

            assertThat(hosted.ship().hands().seat(HandId.OKAFOR).tool()).isEqualTo(Tool.EXTINGUISHER);
        }
    }

    @Test
    void aHandsConsoleIsSentOnlyWhatItCanSeeAndLosesTheSeatWhenItGoesSilent() {
        try (Hosted hosted = host()) {
            Api ana = seatAna(hosted);
            hosted.host.send(new LifeSupportCommand.SetDoor(Door.BRIDGE, false)).join();
            hosted.host
                    .send(new LifeSupportCommand.SetDoor(Door.REACTOR, false))
                    .join();

            assertThat(firstFrame(ana).interior().shut()).containsExactly(Door.REACTOR);
            assertThat(firstFrame(hosted.crew("Bo").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION))
                            .interior()
                            .shut())
                    .hasSize(2);

            hosted.pass(7);
            Await.until("the seat to be free", () -> hosted.ship().players() == 0);
        }
    }

    @Test
    void aRestartedHostKeepsTheSeatAndTheChore() {
        HandView.ChoreSheet chore;
        try (Hosted hosted = host()) {
            Api ana = seatAna(hosted);
            hosted.master()
                    .post("/api/tasks", "{'id': 'rods', 'system': 'reactor', 'for_crew': true}")
                    .json();
            ana.post("/api/commands", "{'command': 'start_job', 'hand': 'okafor', 'job_id': 'task:rods'}")
                    .json();
            HandView view = HandViews.of(hosted.ship(), HandId.OKAFOR);
            HandView.ChoreSheet first = requireNonNull(view.chore());
            ana.post("/api/commands", Commands.write(view.commandFor(ChoreSolver.next(first.type(), first.panel()))))
                    .json();
            chore = HandViews.of(hosted.ship(), HandId.OKAFOR).chore();
            assertThat(chore).isNotEqualTo(first);
        }
        try (Hosted hosted = host()) {
            assertThat(hosted.ship().playerNames()).containsExactly("Ana");
            assertThat(HandViews.of(hosted.ship(), HandId.OKAFOR).chore()).isEqualTo(chore);
        }
    }
}
