package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Command, decisions, cures, repairs and requests, as a script with a crew token reaches them. */
class CommandApiTest {
    private static final String WATCH = """
            {'difficulty': 'hard', 'scenario': {'version': 3, 'name': 'Choices', 'systems': {'id': 'hull', 'value': 50},
             'course': {'forks': {'lanes': ['nebula', 'star']}},
             'incidents': {'id': 'leak', 'type': 'coolant_leak'},
             'decisions': {'id': 'plea', 'text': '<b>Well?</b>', 'default': 'no', 'options': [
               {'id': 'yes', 'text': 'Yes', 'outcomes': {'type': 'adjust_gauge', 'target': 'pay', 'value': 50}},
               {'id': 'red', 'text': 'Red', 'when': {'posture': 'red'}}, {'id': 'no', 'text': 'No'}]}}}""";

    private final Hosted hosted = new Hosted(Hosted.GUARDED);
    private final Api master = hosted.master();
    private final Api ana = hosted.crew("Ana");
    private final Api bo = hosted.crew("Bo");

    @BeforeEach
    void begin() {
        master.post("/api/watch", WATCH).json();
    }

    @AfterEach
    void close() {
        hosted.close();
    }

    private static Api.Reply command(Api from, String fields) {
        return from.post("/api/commands", "{'command': " + fields + "}");
    }

    private static Api.Reply saysYes(Api from) {
        return command(from, "'decide', 'decision_id': 'plea', 'option': 'yes'");
    }

    @Test
    void theShipListsItsDecisionsAndItsCourseInWords() {
        JsonNode ship = ana.get("/api/ship").json();
        assertThat(ship.path("difficulty").asText()).isEqualTo("hard");
        assertThat(ship.at("/decisions/0/text").asText()).isEqualTo("<b>Well?</b>");
        assertThat(ship.at("/decisions/0/options/0/price").asText()).isEqualTo("Credits +50");
        assertThat(ship.at("/decisions/0/options/1/locked").asText()).isEqualTo("That needs: Red alert.");
        assertThat(ship.at("/course/fork/lanes").findValuesAsText("id")).containsExactly("nebula", "star");
        assertThat(ship.at("/course/fork/lanes").findValues("holds")).noneMatch(JsonNode::isTextual);
        assertThat(ana.get("/api/tasks/leak:repair").json().path("cures").findValuesAsText("id"))
                .containsExactly("repair", "isolate");
    }

    @Test
    void commandsHolderSteersAndDecidesAndNobodyElseDoes() {
        command(ana, "'take_station', 'player': 'Ana', 'station': 'command'").json();
        command(bo, "'take_station', 'player': 'Bo', 'station': 'engineering'").json();
        command(bo, "'choose_lane', 'lane': 'star'").assertRefused(403, "held by Ana");
        command(bo, "'ask', 'from': 'command', 'request': 'look_far'").assertRefused(403, "held by Ana");
        saysYes(bo).assertRefused(409, "Ana holds Command");
        command(bo, "'decide', 'decision_id': 'plea', 'option': 'yes', 'player': 'Ana'")
                .assertRefused(403, "Ana");
        command(ana, "'choose_cure', 'task_id': 'leak:repair', 'cure': 'isolate'")
                .assertRefused(403, "held by Bo");
        command(ana, "'start_repair', 'system': 'coolant', 'repair': 'patch'").assertRefused(403, "held by Bo");

        command(ana, "'use_refit', 'refit': 'bypass', 'system': 'engines'").assertRefused(403, "held by Bo");
        command(ana, "'use_refit', 'refit': 'intercom'").assertRefused(409, "does not have that refit");

        command(ana, "'choose_lane', 'lane': 'star'").json();
        command(ana, "'set_heading', 'heading': 'stop'").json();
        command(ana, "'set_alert', 'posture': 'red'").json();
        command(ana, "'start_repair', 'system': 'hull', 'repair': 'patch'").json();
        JsonNode ship = saysYes(ana).json();
        assertThat(Stream.of("/course/fork/chosen", "/course/heading", "/posture", "/parts", "/pay")
                        .map(path -> ship.at(path).asText()))
                .containsExactly("star", "stop", "red", "3", "1050.0");
        saysYes(ana).assertRefused(409, "already been decided");
    }

    @Test
    void withNobodyAtCommandTheConsolesVoteAndTheGameMasterDecidesOutright() {
        command(ana, "'take_station', 'player': 'Ana', 'station': 'sensors'").json();
        command(bo, "'take_station', 'player': 'Bo', 'station': 'engineering'").json();
        assertThat(saysYes(ana).json().at("/decisions/0/options/0/votes").asInt())
                .isEqualTo(1);
        assertThat(saysYes(master).json().path("decisions")).isEmpty();
    }

    @Test
    void aBadCommandSaysWhatIsWrong() {
        command(ana, "'decide', 'decision_id': 'plea', 'option': 'maybe'").assertRefused(400, "yes, red, no");
        command(ana, "'decide', 'decision_id': 'other', 'option': 'yes'").assertRefused(404, "no open decision");
        command(ana, "'choose_lane', 'lane': 'patrolled'").assertRefused(409, "no such lane");
        command(ana, "'set_heading', 'heading': 'close'").assertRefused(400, "give a contact");
        command(ana, "'ask', 'from': 'command', 'request': 'power'").assertRefused(400, "system");
        command(ana, "'ask', 'from': 'command', 'request': 'power', 'system': 'hull'")
                .assertRefused(400, "no circuit");
    }
}
