package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioCheckTest {
    private static List<String> warnings(String part) {
        return ScenarioReader.read("{version: 2, name: 'x', duration: 100,\n" + part + "}", "test.json", List.of())
                .impossibilities();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {system: 'shields', measure: 'power', at_least: 201}                       | the power of 'shields' cannot reach 201; the most is 200
        {system: 'hull', at_least: 120}                                            | the health of 'hull' cannot reach 120
        {gauge: 'battery', at_least: 101}                                          | the gauge 'battery' cannot reach 101
        {gauge: 'time', at_least: 101}                                             | the most is 100
        {gauge: 'distance', at_least: 201}                                         | the most is 200
        {system: 'hull', at_least: 60}, {system: 'hull', at_most: 50}              | cannot be both at least 60 and at most 50
        {room: 'bridge', is: 'manned'}, {room: 'bridge', is: 'empty'}              | 'bridge' cannot be both empty and manned
        {room: 'bridge', is: 'vented'}, {room: 'bridge', is: 'breathable'}         | cannot be both breathable and vented
        {room: 'corridor', is: 'open'}, {room: 'bridge', is: 'shut'}               | share a door
        {breaker: 'comms', is: 'closed'}, {breaker: 'comms', is: 'open'}           | both open and closed
        {breaker: 'comms', is: 'open'}, {system: 'comms', measure: 'output', at_least: 1} | while its breaker is open
        {sensors: 'passive'}, {sensors: 'active'}                                  | both active and passive
        {room: 'bridge', is: 'scrubbed'}, {room: 'reactor', is: 'scrubbed'}, {room: 'quarters', is: 'scrubbed'} | 2 scrubbers
        """)
    void conditionsThatCannotHoldAreNamedWhereverTheyStand(String conditions, String cause) {
        for (String part :
                List.of("tasks: {order: [@]}", "objectives: {title: 'Win', when: [@]}", "events: {when: [@]}")) {
            assertThat(warnings(part.replace("@", conditions)))
                    .singleElement()
                    .asString()
                    .startsWith("test.json, line 2: warning: ")
                    .contains("can never", cause);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        tasks: {id: 'a', standby: true}                                                | nothing starts the task 'a'
        incidents: {id: 'a', standby: true}                                            | nothing starts the incident 'a'
        contacts: {id: 'a', kind: 'buoy', standby: true}                               | nothing starts the contact 'a'
        tasks: {id: 'a', standby: true, on_failure: {type: 'spawn_task', target: 'a'}} | nothing starts the task 'a'
        tasks: {id: 'a', standby: true}, events: {when: {task: 'a', is: 'failed'}, outcomes: {type: 'spawn_task', target: 'a'}} | nothing starts
        tasks: {id: 'a', at: 101}                                                      | the task 'a' is due after the watch has ended
        events: {at: 101}                                                              | this event is due after the watch has ended
        """)
    void whatNeverHappensIsNamed(String part, String message) {
        assertThat(warnings(part)).singleElement().asString().contains("line 2", message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tasks: {at: 100, order: {system: 'engines', measure: 'power', at_least: 200, at_most: 999}}",
                "tasks: {order: [{room: 'bridge', is: 'empty'}, {room: 'quarters', is: 'manned'}]}",
                "tasks: [{id: 'b', standby: true}, {on_expire: {type: 'spawn_task', target: 'b', value: 3}}]",
                "tasks: {order: {gauge: 'distance', at_least: 900}},"
                        + " events: {outcomes: {type: 'adjust_gauge', target: 'distance', value: 800}}"
            })
    void whatCanHappenIsLeftAlone(String part) {
        assertThat(warnings(part)).isEmpty();
    }

    @Test
    void noShippedScenarioAsksTheImpossible() {
        assertThat(ScenarioReader.SHIPPED)
                .allSatisfy(id -> assertThat(ScenarioReader.open(id, List.of()).impossibilities())
                        .isEmpty());
    }
}
