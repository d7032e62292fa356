package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.UserError;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Option;
import dogwatch.styles.text.Texts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What format 3 adds to a scenario file: parts, the course, speakers and decisions. */
class FormatThreeTest {
    private static final String OPTIONS = "options: [{id: 'a', text: 'A'}, {id: 'b', text: 'B'}]";

    private static ScenarioReader.Loaded read(String keys) {
        return ScenarioReader.read("{version: 3, name: 'x',\n" + keys + "}", "test", List.of());
    }

    @Test
    void theCourseForksByDefaultAndAnOlderFilesNever() {
        assertThat(read("parts: 1").scenario().script().course()).isEqualTo(CoursePlan.USUAL);
        assertThat(ScenarioReader.read("{version: 2, name: 'x'}", "test", List.of())
                        .scenario()
                        .script()
                        .course())
                .isEqualTo(CoursePlan.FIXED);
        assertThatThrownBy(() -> ScenarioReader.read("{version: 2, name: 'x', course: {}}", "test", List.of()))
                .hasMessageContaining("'course' belongs to format 3");
    }

    @Test
    void anOptionWithNoHintIsPricedByItsOrderAndOutcomes() {
        Option option =
                read("""
                        decisions: {text: 'Well?', default: 'b', options: [{id: 'b', text: 'B'},
                          {text: 'A', order: {heading: 'stop'}, hold: 8, outcomes: [
                            {type: 'adjust_gauge', target: 'pay', value: 90}, {type: 'adjust_value', target: 'hull', value: -4}]}]}""").scenario().script().decisions().get(0).options().get(1);
        assertThat(Texts.shared().get(option.price())).isEqualTo("Ship stopped for 8 s. Credits +90 · Hull health -4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            decisions: {text: 'T', default: 'c', OPTIONS}                            | unknown option 'c'
            decisions: {text: 'T', OPTIONS}                                          | 'default' is missing
            decisions: {text: 'T', default: 'a', speaker: 'x', OPTIONS}              | unknown speaker 'x'
            decisions: {text: 'T', default: 'a', options: {id: 'a', text: 'A'}}      | from 2 to 4 options
            decisions: {text: 'T', default: 'a', options: [{id: 'a', text: 'A', when: {posture: 'red'}}, {text: 'B'}]} | cannot have a 'when'
            speakers: {name: 'N', portrait: 'pilo'}                                  | did you mean 'pilot'?
            course: {lanes: 'nebula'}                                                | at least two lanes
            course: {forks: {lanes: ['star', 'star']}}                               | 2 or 3 different lanes
            contacts: {id: 'c', kind: 'buoy'}, tasks: {order: {contact: 'c', within: 1}} | must be a number from 3 to 120
            events: {outcomes: {type: 'open_decision', target: 'x'}}                 | unknown decision 'x'
            """)
    void aMistakeGetsItsLineAndItsCause(String keys, String message) {
        assertThatThrownBy(() -> read(keys.replace("OPTIONS", OPTIONS)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("line 2")
                .hasMessageContaining(message);
    }

    @Test
    void theCheckFollowsDecisionsAndWarnsOfOneThatNothingOpens() {
        String keys = """
                tasks: {id: 'job', standby: true},
                decisions: {id: 'd', standby: %b, text: 'T', default: 'a', options: [{id: 'a', text: 'A'},
                  {text: 'B', outcomes: {type: 'spawn_task', target: 'job'}}]}""";
        assertThat(read(keys.formatted(false)).impossibilities()).isEmpty();
        assertThat(read(keys.formatted(true)).impossibilities())
                .hasSize(2)
                .anyMatch(line -> line.contains("the decision 'd'"));
    }
}
