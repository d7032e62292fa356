package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.Slow;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A decision applies exactly once, however it is answered, and the game master steers the story over the API. */
class StoryApiTest {
    private static final String STORY = """
            {'version': 3, 'name': 'Once', 'course': {'lanes': []},
             'decisions': {'id': 'plea', 'text': 'Well?', 'time_limit': %d, 'default': 'no', 'options': [
               {'id': 'yes', 'text': 'Yes', 'outcomes': {'type': 'adjust_gauge', 'target': 'pay', 'value': 1}},
               {'id': 'no', 'text': 'No', 'outcomes': {'type': 'adjust_gauge', 'target': 'pay', 'value': 10}}]},
             'events': [{'id': 'lights', 'standby': true, 'outcomes': [
                          {'type': 'cue', 'target': 'blackout'}, {'type': 'set_flag', 'target': 'dark'}]},
                        {'id': 'gasp', 'when': {'flag': 'dark', 'at_least': 2}, 'outcomes': {'type': 'say', 'value': 'Oh.'}}],
             'endings': {'id': 'curtain', 'won': true, 'title': 'Curtain', 'when': {'flag': 'dark'}}}""";
    private static final int ROUNDS = 10;

    private final Hosted hosted = new Hosted(Hosted.GUARDED);
    private final Api master = hosted.master();
    private final Api ana = hosted.crew("Ana");
    private final Api bo = hosted.crew("Bo");
    private final ExecutorService threads = Executors.newFixedThreadPool(2);

    @AfterEach
    void close() {
        threads.shutdownNow();
        hosted.close();
    }

    private void begin() {
        master.post("/api/watch", "{'scenario': " + STORY.formatted(5) + "}").json();
    }

    private static Api.Reply command(Api from, String fields) {
        return from.post("/api/commands", "{'command': " + fields + "}");
    }

    private static Api.Reply answer(Api from, String option) {
        return command(from, "'decide', 'decision_id': 'plea', 'option': '" + option + "'");
    }

    private static int gained(Api from) {
        return from.get("/api/ship").json().path("pay").asInt() - (int) Supplies.USUAL_PAY;
    }

    /** Starts both at the same moment, and returns what each gave. */
    private List<Integer> together(Supplier<Integer> one, Supplier<Integer> other)
            throws InterruptedException, ExecutionException {
        CyclicBarrier start = new CyclicBarrier(2);
        List<Future<Integer>> results = threads.invokeAll(Stream.of(one, other)
                .<Callable<Integer>>map(each -> () -> {
                    start.await();
                    return each.get();
                })
                .toList());
        return List.of(results.get(0).get(), results.get(1).get());
    }

    @Test
    void ofTwoAnswersAtOnceOneApplies() throws InterruptedException, ExecutionException {
        for (int round = 0; round < ROUNDS; round++) {
            begin();

            List<Integer> statuses = together(
                    () -> answer(ana, "yes").status(), () -> answer(bo, "no").status());

            assertThat(statuses).containsExactlyInAnyOrder(200, 409);
            assertThat(gained(ana)).isEqualTo(statuses.get(0) == 200 ? 1 : 10);
        }
    }

    @Test
    void ofAnAnswerAndItsTimeRunningOutOneApplies() throws InterruptedException, ExecutionException {
        for (int round = 0; round < ROUNDS; round++) {
            begin();
            hosted.host.advance(4900).join();

            // Without the network in the way, either can come first.
            List<Integer> applied = together(
                    () -> hosted.host
                            .send(new CrewCommand.Decide("plea", "yes", "Ana"))
                            .handle((done, refused) -> refused == null ? 1 : 10)
                            .join(),
                    () -> hosted.host.advance(100).thenApply(done -> 0).join());
            hosted.host.advance(1000).join();

            assertThat(gained(ana)).isEqualTo(applied.get(0));
            assertThat(hosted.ship().story().choices()).hasSize(1);
        }
    }

    @Test
    void undoReopensADecisionWhetherItWasAnsweredOrTimedOut() {
        begin();
        answer(ana, "yes").json();
        assertThat(command(master, "'undo'").json().path("decisions").findValuesAsText("default_option"))
                .containsExactly("no");

        hosted.pass(5);
        assertThat(gained(ana)).isEqualTo(10);
        answer(ana, "yes").assertRefused(409, "already been decided");
        command(master, "'undo'").json();

        answer(bo, "yes").json();
        assertThat(gained(ana)).isEqualTo(1);
    }

    @Slow
    @Test
    void anAnswerOutlastsAKilledHostAndCannotBeGivenAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("once.json"), STORY.formatted(600));
        Path data = folder.resolve("data");
        try (Running host = Running.host(data, "--crew", "none", "--port", "0", "--scenario", file.toString())) {
            answer(new Api(URI.create(host.next("listening on "))), "yes").json();
            host.kill();
        }
        try (Running again = Running.host(data, "--crew", "none", "--port", "0")) {
            Api api = new Api(URI.create(again.next("listening on ")));

            answer(api, "no").assertRefused(409, "already been decided");
            assertThat(gained(api)).isEqualTo(1);
        }
    }

    @Test
    void onlyTheGameMasterSteersTheStoryAndPropsHearItsCues() {
        begin();
        command(ana, "'fire_event', 'event_id': 'lights'").assertRefused(403, "game master");
        command(master, "'fire_event', 'event_id': 'light'").assertRefused(404, "no event \"light\"");

        command(master, "'fire_event', 'event_id': 'lights'").json();
        command(master, "'set_flag', 'flag': 'dark', 'value': 2").json();
        hosted.pass(6);
        command(master, "'open_decision', 'decision_id': 'plea'").json();

        assertThat(master.get("/api/story").json().path("flags")).hasToString("[{\"name\":\"dark\",\"value\":2.0}]");
        assertThat(command(master, "'end_watch', 'ending': 'curtain'")
                        .json()
                        .path("ending")
                        .asText())
                .isEqualTo("curtain");
        try (Stream<String> lines = ana.with("Last-Event-ID", "0").lines("/api/events")) {
            assertThat(lines.takeWhile(line -> !line.equals("event: watch_ended"))
                            .collect(Collectors.joining()))
                    .containsSubsequence(
                            "\"name\":\"blackout\"",
                            "event: said",
                            "\"speaker\":\"Captain Varga\"",
                            "event: decision_made",
                            "event: decision_opened");
        }
    }
}
