package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.Json;
import dogwatch.app.format.snapshot.Snapshots;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mistakes in a story, and the branches that can never be taken. */
class DeadEndsTest {
    /** A decision whose two options set rival flags, and each add one to a count. */
    private static final String FORK = """
            {id: 'd', text: 'D', default: 'a', options: [
              {id: 'a', text: 'A', outcomes: [{type: 'set_flag', target: 'left'}, {type: 'adjust_flag', target: 'count'}]},
              {id: 'b', text: 'B', outcomes: [{type: 'set_flag', target: 'right'}, {type: 'adjust_flag', target: 'count'}]}]}""".replace('\n', ' ');

    private static ScenarioReader.Loaded read(String keys) {
        return ScenarioReader.read(
                "{version: 3, name: 'x', duration: 100,\n" + keys.replace("FORK", FORK) + "}", "story.json", List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        endings: {id: 'e', won: true, title: 'E'}                                                | nothing leads to the ending 'e'
        endings: {id: 'e', won: false, title: 'E', when: {gauge: 'pay', at_least: 1}}            | every objective is optional
        objectives: {id: 'o', title: 'O', hidden: true, when: {sensors: 'active'}}               | nothing leads to the hidden objective 'o'
        decisions: FORK, events: {when: {flag: 'lefy'}}                                          | Did you mean 'left'?
        decisions: FORK, events: {when: [{flag: 'left'}, {flag: 'right'}]}                       | two different answers to the decision 'd'
        decisions: FORK, events: {when: [{flag: 'left'}, {decision: 'd', is: 'b'}]}              | two different answers to the decision 'd'
        decisions: FORK, events: {when: [{decision: 'd', is: 'a'}, {decision: 'd', is: 'b'}]}    | two different answers to the decision 'd'
        decisions: FORK, events: {when: {flag: 'count', at_least: 2}}                            | gives the flag 'count' that value
        decisions: FORK, events: {when: [{flag: 'left'}, {not: {flag: 'left'}}]}                 | a condition and for its opposite
        decisions: FORK, events: {when: {flag: 'left'}, delay: '1:41'}                           | due after the watch has ended
        events: [{at: 50, outcomes: {type: 'end_watch'}}, {at: 51}]                              | due after the watch has ended
        events: {when: [{posture: 'red'}, {any: [{posture: 'green'}, {gauge: 'air', at_least: 101}]}]} | no condition of its 'any' can be true
        decisions: {id: 'q', standby: true, text: 'Q', default: 'a', options: [{id: 'a', text: 'A'}, {id: 'b', text: 'B'}]} | nothing leads to the decision 'q'
        decisions: {id: 'q', text: 'Q', default: 'a', options: [{id: 'a', text: 'A', outcomes: {type: 'set_flag', target: 'f'}}, {id: 'b', text: 'B', when: {flag: 'f'}}]} | the option 'b' of 'q' can never be taken
        """)
    void eachDeadEndIsNamedWithItsLine(String keys, String cause) {
        assertThat(read(keys).deadEnds())
                .singleElement()
                .asString()
                .startsWith("story.json, line 2: ")
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        decisions: FORK, events: {when: {any: [{flag: 'left'}, {flag: 'right'}]}, delay: '1:40'}
        decisions: FORK, events: {when: [{flag: 'left'}, {not: {flag: 'right'}}, {flag: 'count'}]}
        decisions: FORK, events: [{at: 60, outcomes: {type: 'open_decision', target: 'd'}}, {when: [{flag: 'left'}, {flag: 'right'}, {flag: 'count', at_least: 2}]}]
        events: [{every: 10, outcomes: {type: 'adjust_flag', target: 'n', value: -1}}, {when: {flag: 'n', at_most: -11}}]
        events: [{standby: true, outcomes: {type: 'end_watch', target: 'e'}}], endings: {id: 'e', won: false, title: 'E'}
        """)
    void whatCanHappenIsLeftAlone(String keys) {
        assertThat(read(keys).impossibilities()).isEmpty();
    }

    @Test
    void theLongestChainIsFollowedWhateverItsOrderInTheFile() {
        String events = IntStream.iterate(498, link -> link >= 0, link -> link - 1)
                .mapToObj(link ->
                        "{when: {flag: 'f" + link + "'}, outcomes: {type: 'set_flag', target: 'f" + (link + 1) + "'}}")
                .collect(Collectors.joining(
                        ",", "events: [", ", {every: 1, outcomes: {type: 'set_flag', target: 'f0'}}]"));

        assertThat(read(events).impossibilities()).isEmpty();
    }

    @Test
    void everyMistakeIsListedAtOnceAndASlipCausesOnlyOne() {
        assertThatThrownBy(() -> read("""
                        speakers: {id: 'liner', name: 'Ibarra', portrait: 'tradr'},
                        decisions: {id: 'plea', at: '1:75', speaker: 'linr', text: 'Air?', default: 'a', options: [
                          {id: 'a', text: 'A', outcomse: {type: 'end_watch', target: 'freinds'}},
                          {id: 'b', text: 'B', outcomes: {type: 'set_flg', target: 'helped'}}]},
                        events: {when: [{flag: 'helped'}, {flag: 'found'}], outcomes: {type: 'cue', target: 'x', to: 'sensors'}},
                        endings: [{id: 'friends', won: true, title: 'F'},
                                  {id: 'alone', title: 'A'}]"""))
                .satisfies(error -> assertThat(error.getMessage()
                                .lines()
                                .map(line -> line.replaceAll("story.json, line |[.;,] .*|\\.$", "")))
                        .containsExactlyInAnyOrder(
                                "2: unknown portrait 'tradr'",
                                "3: 'at' must be from 0 to 86400 seconds",
                                "3: unknown speaker 'linr'",
                                "4: unknown key 'outcomse'",
                                "4: unknown ending 'freinds'",
                                "5: unknown outcome type 'set_flg'",
                                "6: 'to' belongs only to the outcome 'say'",
                                "6: the flag 'found' is read here",
                                "8: 'won' is missing",
                                "8: nothing leads to the ending 'alone'"));
    }

    @Test
    void conditionsNestNoDeeperThanASavedWatchCanHold() {
        String option = "decisions: {text: 'Q', default: 'a', options: [{id: 'a', text: 'A'}, {text: 'B', order: %s}]}";
        String deepest = "{any: ".repeat(4) + "{sensors: 'active'}" + "}".repeat(4);
        ShipState open = ShipSimulation.begin(read(option.formatted(deepest)).scenario(), 1)
                .state();
        ShipState working = ShipSimulation.apply(open, new CrewCommand.Decide("decisions.1", "options.2", null))
                .state();

        assertThat(Snapshots.read(Snapshots.write(working), Json.write(working.scenario()), id -> "null"))
                .isEqualTo(working);
        assertThatThrownBy(() -> read(option.formatted("{not: " + deepest + "}")))
                .hasMessageContaining("limit of 4 levels");
    }
}
