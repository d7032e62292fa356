package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The commands that play, print and chart a story. */
class StoryCommandsTest {
    private static final String VAULT = """
            {version: 3, name: 'Vault', duration: 200, course: {lanes: []},
             decisions: [
               {id: 'a', at: 1, text: 'A', default: 'x', options: [{id: 'x', text: 'X'}, {id: 'y', text: 'Y'}, {id: 'z', text: 'Z'}]},
               {id: 'b', at: 10, text: 'B', default: 'x', options: [{id: 'x', text: 'X'}, {id: 'y', text: 'Y'}, {id: 'z', text: 'Z'}]},
               {id: 'c', at: 20, text: 'C', default: 'x', options: [{id: 'x', text: 'X'}, {id: 'y', text: 'Y'},
                 {id: 'soon', text: 'Soon', when: {gauge: 'time', at_least: 40}},
                 {id: 'late', text: 'Late', when: {gauge: 'time', at_least: 100}}]}],
             endings: [
               {id: 'rare', won: true, title: 'Rare',
                when: [{decision: 'a', is: 'z'}, {decision: 'b', is: 'y'}, {decision: 'c', is: 'soon'}]},
               {id: 'plain', won: true, title: 'Plain', when: {decision: 'a'}},
               {id: 'shadowed', won: true, title: 'Shadowed', when: {decision: 'b'}}]}""";

    @TempDir
    Path folder;

    private Run run(String command, String scenario, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("story.json"), scenario);
        return Run.of(Stream.concat(Stream.of("scenario", command, file.toString()), Stream.of(options))
                .toArray(String[]::new));
    }

    @Test
    void botsWaitForTheOptionThatTheyWereGivenWhateverTheirSkill() throws IOException {
        JsonNode summary = run(
                        "run",
                        VAULT,
                        "--bot=idle",
                        "--runs=2",
                        "--json",
                        "--choose=a=z",
                        "--choose=B=y",
                        "--choose=c=soon")
                .json();

        assertThat(summary.path("endings")).hasToString("{\"rare\":2}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        --choose=a    | needs a decision and an option
        --choose=d=x  | unknown decision 'd'
        --choose=a=w  | unknown option 'w'
        """)
    void aWrongChoiceIsRefused(String option, String message) throws IOException {
        Run run = run("run", VAULT, option);

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    @Slow
    @Test
    void exploringFindsARareEndingAndSaysWhatItMissed() throws IOException {
        JsonNode report = run("run", VAULT, "--explore", "--json").json();

        assertThat(report.path("endings").fieldNames()).toIterable().containsExactly("plain", "rare");
        assertThat(report.path("unreached")).hasToString("[\"shadowed\"]");
        assertThat(report.path("unplayed")).hasToString("[\"c=late\"]");
        String[] again = Stream.concat(report.at("/ways/rare").valueStream().map(JsonNode::asText), Stream.of("--json"))
                .toArray(String[]::new);
        assertThat(run("run", VAULT, again).json().path("endings").has("rare")).isTrue();
    }

    @Test
    void aShownScenarioChecksAsAFileOfOnesOwn() throws IOException {
        Run checked = run("check", Run.line("scenario show Dark_Water").out());

        assertThat(checked.out())
                .contains("Dark Water", "decision strongbox: leave, take, smother", "ending trial: won");
        assertThat(Run.line("scenario show dark-watr").err()).contains("did you mean 'dark-water'?");
    }

    @Test
    void aDeadEndFailsTheCheckOnlyInFormatThreeAndNeverStopsARun() throws IOException {
        String late = "{version: %d, name: 'Late', duration: 10, events: {at: 11}}";

        assertThat(run("check", late.formatted(2)).exit()).isZero();
        run("check", late.formatted(3)).assertRefused(1, "line 1: this event is due after the watch has ended.");
        assertThat(run("run", late.formatted(3)).exit()).isZero();
    }

    @Test
    void theChartShowsTheBranchesAndAnAuthorsWordsStayWords() throws IOException {
        String chart = run("graph", """
                {version: 3, name: 'Odd',
                 decisions: {id: 'q', text: 'a"]} --> <b>`x`</b>\\n%% #9; fa:fa-x', default: 'no', options: [
                   {id: 'yes', text: 'Yes', outcomes: {type: 'set_flag', target: 'f|g'}}, {id: 'no', text: 'No'}]},
                 events: {id: 'later', when: {flag: 'f|g'}, delay: 60, outcomes: {type: 'end_watch', target: 'end'}},
                 endings: {id: 'end', won: true, title: 'end'}}""").out();

        assertThat(chart.lines().map(String::strip))
                .containsExactly(
                        "flowchart TD",
                        "n0([\"Start\"])",
                        "n1{{\"q: a#34;#93;#125; #45;#45;#62; #60;b#62;#96;x#96;#60;#47;b#62; #37;#37; #35;9#59; fa#58;fa-x\"}}",
                        "n2([\"Won: end\"])",
                        "n3[\"After 1:00 more: later\"]",
                        "n4(\"Yes\")",
                        "n5(\"No (default)\")",
                        "n0 -->|\"0:00\"| n1",
                        "n4 -.->|\"f#124;g\"| n3",
                        "n3 --> n2",
                        "n1 --> n4",
                        "n1 --> n5");
    }
}
