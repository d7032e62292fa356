package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.Json;
import dogwatch.app.http.wire.ShipUpdate;
import dogwatch.games.Registered;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Ana holds Engineering, where the scenario's tasks are. Bo holds nothing. */
class CrewRightsTest {
    private static final String WON = "{'outcome': 'success', 'time_taken': 1}";
    private static final String WRECKING =
            "{'outcome': 'success', 'time_taken': 1, 'side_effects': [{'type': 'adjust_value', 'target': 'hull', 'value': -100}]}";

    private final Hosted hosted = new Hosted(Hosted.GUARDED);
    private final Api master = hosted.master();
    private final Api ana = hosted.crew("Ana");
    private final Api bo = hosted.crew("Bo").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);

    @BeforeEach
    void seatAna() {
        ana.post("/api/commands", "{'command': 'take_station', 'player': 'Ana', 'station': 'engineering'}")
                .json();
    }

    @AfterEach
    void close() {
        hosted.close();
    }

    private String winningRecording(String taskId) {
        Task.Attempt attempt =
                hosted.ship().task(taskId).orElseThrow().attempt().orElseThrow();
        return Plays.won(Registered.game("wire_reroute"), attempt.context(), attempt.seed());
    }

    @Test
    void nothingCanBeDoneAtAnotherPlayersStation() {
        master.post("/api/tasks", "{'id': 'chore', 'for_crew': true}").json();
        master.post("/api/tasks", "{'id': 'errand', 'for_crew': true}").json();
        ana.post("/api/commands", "{'command': 'do_by_hand', 'task_id': 'errand'}")
                .json();
        ana.post("/api/tasks/bus-b/start-minigame", "").json();
        ShipState before = hosted.ship();

        for (String path : List.of(
                "tasks/chore/claim",
                "tasks/chore/complete",
                "tasks/bus-a/complete",
                "tasks/bus-a/start-minigame",
                "console/tasks/bus-a/attempt")) {
            bo.post("/api/" + path, "").assertRefused(403, "held by Ana");
        }
        for (String command : List.of(
                "{'command': 'do_by_hand', 'task_id': 'bus-a'}",
                "{'command': 'call_back', 'task_id': 'errand'}",
                "{'command': 'use_preset', 'preset': 'run'}")) {
            bo.post("/api/commands", command).assertRefused(403, "held by Ana");
        }
        bo.post("/api/tasks/bus-b/complete-minigame", Json.object().put("recording", winningRecording("bus-b")))
                .assertRefused(403, "held by Ana");
        assertThat(hosted.ship()).isEqualTo(before);
    }

    @Test
    void aGameIsFinishedOnlyWithItsRecordingEvenAtOnesOwnStation() {
        ana.post("/api/tasks/bus-a/complete", "").assertRefused(403, "recording");
        ana.post("/api/tasks/bus-a/start-minigame", "").json();
        ana.post("/api/tasks/bus-a/complete-minigame", WON).assertRefused(403, "recording");
        ana.post("/api/tasks/bus-a/complete-minigame", WRECKING).assertRefused(403, "recording");
        assertThat(hosted.power()).isEqualTo(25);

        ana.post("/api/tasks/bus-a/complete-minigame", Json.object().put("recording", winningRecording("bus-a")))
                .json();
        assertThat(hosted.power()).isEqualTo(55);
    }

    @Test
    void aGameBegunAtAFreeStationCanBeFinishedAfterSomeoneTakesIt() {
        ana.post("/api/commands", "{'command': 'hand_back', 'player': 'Ana'}").json();
        bo.post("/api/tasks/bus-a/start-minigame", "").json();
        seatAna();
        bo.post("/api/tasks/bus-a/complete-minigame", Json.object().put("recording", winningRecording("bus-a")))
                .json();
        assertThat(hosted.power()).isEqualTo(55);
    }

    @Test
    void aPropEndsItsOwnTasksAtAnyStationButWithNoSideEffects() {
        master.post("/api/tasks", "{'id': 'valve'}").json();
        master.post("/api/tasks", "{'id': 'fuse', 'minigame_id': 'wire_reroute'}")
                .json();
        bo.post("/api/tasks/valve/claim", "").json();
        bo.post("/api/tasks/valve/complete", "").json();
        bo.post("/api/tasks/fuse/start-minigame", "").json();
        bo.post("/api/tasks/fuse/complete-minigame", WRECKING).assertRefused(403, "side effects");
        bo.post("/api/tasks/fuse/complete-minigame", WON).json();

        assertThat(bo.get("/api/tasks?status=succeeded").json().findValuesAsText("id"))
                .containsExactly("valve", "fuse");
        assertThat(hosted.ship().system(SystemId.HULL).value()).isEqualTo(100);
    }

    @Test
    void aClaimAtAFreeStationIsNotAnotherPlayersToEnd() {
        master.post("/api/tasks", "{'id': 'valve', 'station': 'sensors'}").json();
        bo.post("/api/tasks/valve/claim", "").json();
        String callBack = "{'command': 'call_back', 'task_id': 'valve'}";
        ana.post("/api/commands", callBack).assertRefused(403, "taken by Bo");
        bo.post("/api/commands", callBack).json();
        assertThat(hosted.ship().task("valve").orElseThrow().status()).isEqualTo(TaskStatus.PENDING);
    }

    @Test
    void theGameMasterKeepsTheFullRequest() {
        master.post("/api/tasks/bus-a/start-minigame", "").json();
        master.post("/api/tasks/bus-a/complete-minigame", WRECKING).json();
        assertThat(hosted.ship().system(SystemId.HULL).value()).isZero();
    }

    @Test
    void aSecondTokenCannotActUnderAConsolesName() {
        Api twin = hosted.crew("Ana").with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
        assertThat(ana.with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION)
                        .post("/api/console/ping", "")
                        .status())
                .isEqualTo(204);
        twin.post("/api/commands", "{'command': 'hand_back', 'player': 'Ana'}").assertRefused(403, "aboard as Ana");
        twin.post("/api/console/deck/give-up", "{'visit': 1}").assertRefused(403, "aboard as Ana");
    }
}
