package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.http.wire.BodyReader;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Game;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class MinigameRoutesTest {
    private static final String START = "/api/tasks/bus-a/start-minigame";
    private static final String COMPLETE = "/api/tasks/bus-a/complete-minigame";
    private static final String WON = "{'outcome': 'success', 'score': 850, 'time_taken': 21}";
    private static final Game<?, ?, ?> WIRE = Registered.game("wire_reroute");

    private final Hosted hosted = new Hosted(Hosted.OPEN);
    private final Api api = hosted.api;

    @AfterEach
    void close() {
        hosted.close();
    }

    private Task.Attempt attempt(String taskId) {
        api.post("/api/tasks/" + taskId + "/start-minigame", "").json();
        return hosted.ship().task(taskId).orElseThrow().attempt().orElseThrow();
    }

    private Api.Reply send(String recording) {
        return api.post(COMPLETE, Json.object().put("recording", recording));
    }

    private static List<Api.Reply> atOnce(int count, IntFunction<Api.Reply> request) {
        List<CompletableFuture<Api.Reply>> replies = IntStream.range(0, count)
                .mapToObj(index ->
                        CompletableFuture.supplyAsync(() -> request.apply(index), work -> new Thread(work).start()))
                .toList();
        return replies.stream().map(CompletableFuture::join).toList();
    }

    @Test
    void theFourRoutesHaveTheContractsFields() {
        assertThat(api.get("/api/minigames").json())
                .isEqualTo(Run.line("games --json").json());
        assertThat(api.get("/api/minigames/wire_reroute")
                        .json()
                        .at("/difficulty_params/base_time")
                        .asInt())
                .isEqualTo(45);

        JsonNode started = api.post(START, "").json();
        assertThat(started.fieldNames())
                .toIterable()
                .containsExactly(
                        "task_id",
                        "minigame_type",
                        "difficulty",
                        "time_limit",
                        "modifiers",
                        "system_context",
                        "attempt_id",
                        "seed");
        assertThat(started.get("time_limit").asInt()).isEqualTo(40);
        assertThat(started.get("modifiers").findValuesAsText("type")).containsExactly("stress", "low_power");
        assertThat(started.at("/system_context/states/1"))
                .hasToString("{\"id\":\"power_grid\",\"name\":\"Power grid\",\"value\":25.0,\"status\":\"critical\"}");

        JsonNode result = api.post(
                        COMPLETE,
                        "{'outcome': 'partial', 'time_taken': 12.5, 'side_effects': [{'type': 'adjust_value', 'target': 'hull', 'value': '-4', 'description': 'Dent'}]}")
                .json();
        assertThat(List.of(hosted.power(), hosted.ship().system(SystemId.HULL).value()))
                .containsExactly(40.0, 96.0);
        assertThat(result.get("verified").asBoolean()).isFalse();
        assertThat(api.get("/api/results").json()).containsExactly(result);
        assertThat(api.get("/api/tasks?status=succeeded").json().findValuesAsText("id"))
                .containsExactly("bus-a");
    }

    @Test
    void fiftyCompletionsAtOnceApplyOnceAndAnotherResultIsRefused() {
        api.post(START, "").json();
        List<Api.Reply> replies = atOnce(50, index -> api.post(COMPLETE, WON));
        assertThat(replies).containsOnly(new Api.Reply(200, replies.get(0).text()));
        api.post(COMPLETE, WON.replace("850", "851")).assertRefused(409, "a different result");
        assertThat(hosted.power()).isEqualTo(55);
        assertThat(api.get("/api/results").json()).hasSize(1);
    }

    @Test
    void ofTwoPlayersWhoPressPlayTogetherOneGetsItAndTheOtherIsToldWho() {
        List<Api.Reply> replies = atOnce(2, index -> api.post(START, "{'player': 'Player " + index + "'}"));
        int winner = replies.get(0).status() == 200 ? 0 : 1;
        assertThat(replies.get(winner).status()).isEqualTo(200);
        replies.get(1 - winner).assertRefused(409, "already taken by Player " + winner);
    }

    @Test
    void aRecordingIsReplayedAndStoredAsVerified() {
        Task.Attempt attempt = attempt("bus-a");
        String recording = Plays.won(WIRE, attempt.context(), attempt.seed());
        Api.Reply first = send(recording.replace("\n", "\r\n"));
        assertThat(first.json().get("verified").asBoolean()).isTrue();
        assertThat(api.post(
                        COMPLETE,
                        BodyReader.parse("{\"recording\": ["
                                + String.join(",", recording.lines().toList()) + "]}")))
                .isEqualTo(first);
        assertThat(hosted.power()).isEqualTo(55);
    }

    @Test
    void aRecordingThatIsEditedOrForAnotherTaskSeedOrDifficultyIsRefused() {
        Task.Attempt attempt = attempt("bus-a");
        Task.Attempt other = attempt("bus-b");
        MiniGameContext issued = attempt.context();
        MiniGameContext easier = new MiniGameContext(
                "bus-a", issued.minigameType(), 1, issued.timeLimit(), issued.modifiers(), issued.systemStates(), null);
        String honest = Plays.won(WIRE, issued, attempt.seed());
        ShipState before = hosted.ship();

        send(honest.replaceFirst("\"score\":\\d+", "\"score\":1")).assertRefused(400, "damaged or has been edited");
        send(honest.replaceFirst("(?m)^\\{\"tick\":\\d+,\"seat\".*\n", ""))
                .assertRefused(400, "damaged or has been edited");
        send(Plays.won(WIRE, other.context(), other.seed())).assertRefused(400, "not played on the board");
        send(Plays.won(WIRE, issued, attempt.seed() + 1)).assertRefused(400, "not played on the board");
        send(Plays.won(WIRE, easier, attempt.seed())).assertRefused(400, "not played on the board");
        send("hello").assertRefused(400, "not a Dogwatch recording");
        assertThat(hosted.ship()).isEqualTo(before);
        assertThat(send(honest).status()).isEqualTo(200);
    }

    @Test
    void aSilentAttemptIsReleasedAndItsLateResultStillCounts() {
        api.post(START, "").json();
        hosted.pass(100);
        assertThat(hosted.ship().task("bus-a").orElseThrow().status()).isEqualTo(TaskStatus.ACTIVE);
        hosted.pass(1);
        assertThat(hosted.ship().task("bus-a").orElseThrow().status()).isEqualTo(TaskStatus.PENDING);
        assertThat(hosted.power()).isEqualTo(25);

        api.post(COMPLETE, WON).json();
        assertThat(hosted.power()).isEqualTo(55);
    }

    @Test
    void aLateResultDoesNotCountOnceTheTaskHasBeenTakenAgain() {
        String first = api.post(START, "").json().get("attempt_id").asText();
        hosted.pass(101);
        api.post(START, "{'player': 'Bo'}").json();
        api.post(COMPLETE, WON.replace("{", "{'attempt_id': '" + first + "', ")).assertRefused(409, "no longer open");
        assertThat(hosted.power()).isEqualTo(25);
    }

    @Test
    void aHostCanInsistOnRecordings() {
        try (Hosted strict = new Hosted(Hosted.OPEN.withVerifiedOnly(true))) {
            strict.api.post(START, "").json();
            strict.api.post(COMPLETE, WON).assertRefused(403, "recording");
        }
    }
}
