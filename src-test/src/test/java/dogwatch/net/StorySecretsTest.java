package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.DaemonThreads;
import dogwatch.app.http.wire.ShipUpdate;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Collects all that a crew token and a viewscreen are sent during a mission, and looks for the script in it. */
class StorySecretsTest {
    /** Everything with "secret" in it stays untold, as the crew answer "no" and the standby parts are never raised. */
    private static final String MISSION = """
            {'scenario': {'version': 3, 'name': 'Mission', 'duration': 60, 'director': 0,
             'course': {'lanes': [], 'forks': {'at': 50, 'after': 500, 'lanes': ['star', 'nebula']}},
             'speakers': [{'id': 'liner', 'name': 'Ibarra'}, {'id': 'secret_speaker', 'name': 'Secret speaker'}],
             'objectives': [
               {'id': 'secret_goal', 'title': 'Secret goal', 'hidden': true, 'judged': 'once', 'when': {'flag': 'secret_seen'}},
               {'title': 'Open goal', 'optional': true, 'when': {'any': [
                 {'flag': 'secret_flag'}, {'task': 'secret_task', 'is': 'succeeded'}, {'contact': 'secret_ship', 'within': 9},
                 {'not': {'incident': 'secret_fire', 'is': 'active'}}, {'decision': 'secret_call'}]}}],
             'incidents': {'id': 'secret_fire', 'name': 'Secret fire', 'type': 'fire', 'standby': true},
             'contacts': {'id': 'secret_ship', 'name': 'Secret ship', 'kind': 'buoy', 'standby': true},
             'tasks': [
               {'id': 'secret_task', 'title': 'Secret task', 'standby': true},
               {'id': 'valve', 'title': 'Valve', 'for_crew': false, 'incident_id': 'secret_fire',
                'on_success': {'type': 'set_flag', 'target': 'secret_seen'},
                'on_failure': [{'type': 'spawn_task', 'target': 'secret_task'}, {'type': 'cue', 'target': 'secret_cue'},
                               {'type': 'resolve_incident', 'target': 'secret_fire'}]},
               {'id': 'bus', 'title': 'Bus', 'minigame_id': 'wire_reroute', 'on_success': [
                 {'type': 'emit_event', 'value': 'Secret line'}, {'type': 'spawn_contact', 'target': 'secret_ship'}]}],
             'decisions': [
               {'id': 'plea', 'at': 2, 'speaker': 'liner', 'text': 'Well?', 'default': 'no', 'options': [
                 {'id': 'yes', 'text': 'Yes', 'when': {'flag': 'secret_flag', 'hint': 'Proof'}, 'outcomes': [
                   {'type': 'say', 'target': 'secret_speaker', 'value': 'Secret answer'},
                   {'type': 'spawn_incident', 'target': 'secret_fire'}, {'type': 'open_decision', 'target': 'secret_call'},
                   {'type': 'reveal_objective', 'target': 'secret_goal'}, {'type': 'end_watch', 'target': 'secret_end'}]},
                 {'id': 'no', 'text': 'No', 'outcomes': [
                   {'type': 'adjust_flag', 'target': 'secret_guilt'}, {'type': 'say', 'target': 'liner', 'value': 'A pity.'},
                   {'type': 'say', 'target': 'liner', 'to': 'sensors', 'value': 'Secret whisper'}]}]},
               {'id': 'secret_call', 'standby': true, 'text': 'Secret question', 'default': 'a',
                'options': [{'id': 'a', 'text': 'Secret a'}, {'id': 'b', 'text': 'Secret b'}]}],
             'events': [{'id': 'secret_event', 'standby': true, 'outcomes': {'type': 'set_flag', 'target': 'secret_flag'}},
                        {'id': 'secret_later', 'when': {'flag': 'secret_guilt'}, 'delay': 500,
                         'outcomes': {'type': 'say', 'value': 'Secret reproach'}}],
             'endings': [{'id': 'secret_end', 'won': false, 'title': 'Secret ending'},
                         {'id': 'quiet', 'won': true, 'title': 'A quiet run', 'when': {'flag': 'secret_guilt'}}],
             'epilogue': {'won': 'Secret epilogue', 'lost': 'Secret epitaph'}}}""";

    private final Hosted hosted = new Hosted(Hosted.GUARDED);
    private final Api master = asConsole(hosted.master());
    private final Api ana = asConsole(hosted.crew("Ana"));
    private final Api bo = asConsole(hosted.crew("Bo"));
    private final Api viewscreen = asConsole(hosted.crew("Projector"));

    @AfterEach
    void close() {
        hosted.close();
    }

    private static Api asConsole(Api api) {
        return api.with(ShipUpdate.VERSION_HEADER, ShipUpdate.VERSION);
    }

    /** Gathers both of a token's streams until the host closes them. */
    private static List<String> listen(Api api) {
        List<String> heard = new CopyOnWriteArrayList<>();
        for (String path : List.of("/api/console/frames", "/api/events")) {
            Stream<String> lines = api.with("Last-Event-ID", "0").lines(path);
            DaemonThreads.named("listener")
                    .newThread(() -> {
                        try (lines) {
                            lines.forEach(heard::add);
                        } catch (UncheckedIOException closed) {
                            heard.add("closed");
                        }
                    })
                    .start();
        }
        return heard;
    }

    private static String command(Api from, String fields) {
        return from.post("/api/commands", "{'command': " + fields + "}").json().toString();
    }

    @Test
    void nothingHiddenIsSentToTheCrewAndAllOfItToTheGameMaster() {
        master.post("/api/watch", MISSION).json();
        List<String> toAna = listen(ana);
        List<String> toBo = listen(bo);
        List<String> toViewscreen = listen(viewscreen);
        List<String> toMaster = listen(master);
        toAna.add(command(ana, "'take_station', 'player': 'Ana', 'station': 'command'"));
        command(bo, "'take_station', 'player': 'Bo', 'station': 'sensors'");
        String attempt = ana.post("/api/console/tasks/bus/attempt", "{}")
                .json()
                .at("/task/work/id")
                .asText();
        toAna.add(ana.post("/api/console/tasks/bus/attempt", "{}").text());
        ana.post("/api/console/attempts/" + attempt + "/release", "{}");

        for (int second = 0; hosted.ship().running(); second++) {
            Stream.of(ana, bo, viewscreen, master).forEach(console -> console.post("/api/console/ping", "{}"));
            hosted.pass(1);
            if (second == 3) {
                toAna.add(ana.post("/api/commands", "{'command': 'decide', 'decision_id': 'plea', 'option': 'yes'}")
                        .text());
                toAna.add(ana.post("/api/tasks/valve/claim", "{}").json().toString());
                toAna.add(ana.post("/api/tasks/valve/complete", "{}").json().toString());
                toAna.add(ana.get("/api/story").text());
            } else if (second == 6) {
                toAna.add(command(ana, "'decide', 'decision_id': 'plea', 'option': 'no'"));
                Await.until(
                        "the whisper",
                        () -> toBo.stream()
                                        .filter(line -> line.contains("Secret whisper"))
                                        .count()
                                == 2);
            }
            Stream.of("/api/ship", "/api/tasks", "/api/tasks/valve")
                    .forEach(path -> toAna.add(ana.get(path).json().toString()));
        }

        for (List<String> heard : List.of(toAna, toViewscreen)) {
            Await.until(
                    "the end",
                    () -> String.join("", heard).contains("A quiet run")
                            && String.join("", heard).contains("event: watch_ended"));
            assertThat(String.join("\n", heard))
                    .contains("A pity.", "Open goal", "Valve", "Proof")
                    .doesNotContainIgnoringCase("secret");
        }
        assertThat(String.join("\n", toMaster))
                .contains("Secret goal", "secret_guilt", "Secret task", "Secret reproach", "Secret whisper");
        assertThat(ana.get("/api/ship").json().path("ending").asText()).isEqualTo("quiet");
    }
}
