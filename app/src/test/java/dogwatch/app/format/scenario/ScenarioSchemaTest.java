package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Portrait;
import dogwatch.styles.files.Resources;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioSchemaTest {
    private static final Schema SCHEMA = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
            .getSchema(ScenarioReader.schema());
    private static final JsonNode TREE = Json.read(ScenarioReader.schema(), JsonNode.class);

    static List<String> shipped() {
        return ScenarioReader.SHIPPED;
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void everyShippedScenarioFitsIt(String id) {
        assertThat(SCHEMA.validate(Resources.read(ScenarioReader.class, "scenarios/" + id + ".json"), InputFormat.JSON))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'name': 'x', 'posture': 'blue'}",
                "{'name': 'x', 'tasks': [{'minigame_difficulty': 6}]}",
                "{'name': 'x', 'events': [{'when': [{'gauge': 'air'}]}]}",
                "{'name': 'x', 'events': [{'outcomes': [{'type': 'trip_breaker', 'target': 'hull'}]}]}"
            })
    void whatTheReaderRefusesItRefusesToo(String text) {
        assertThatThrownBy(() -> ScenarioReader.read(text, "test", List.of())).isInstanceOf(UserError.class);
        assertThat(SCHEMA.validate(text.replace('\'', '"'), InputFormat.JSON)).isNotEmpty();
    }

    @Test
    void itsKeywordsAreTheRulesOwn() {
        assertThat(choices("system")).isEqualTo(Keys.all(SystemId.class));
        assertThat(choices("status")).isEqualTo(Keys.all(SystemStatus.class));
        assertThat(choices("room")).isEqualTo(Keys.all(Compartment.class));
        assertThat(choices("room_state")).isEqualTo(Keys.all(Condition.RoomIs.class));
        assertThat(choices("gauge")).isEqualTo(Keys.all(Gauge.class));
        assertThat(choices("incident_type")).isEqualTo(Keys.all(Incident.Type.class));
        assertThat(choices("station")).isEqualTo(Keys.all(Station.class));
        assertThat(choices("lane")).isEqualTo(Keys.all(Lane.class));
        assertThat(choices("portrait")).isEqualTo(Keys.all(Portrait.class));
        assertThat(TREE.at("/$defs/outcome/oneOf").findValuesAsText("const"))
                .containsExactlyInAnyOrderElementsOf(Keys.all(EffectReader.Kind.class));
        // The stand-in for a hidden condition is made by the ship, and cannot be written in a file.
        assertThat(TREE.at("/$defs/condition/oneOf"))
                .hasSameSizeAs(Lists.without(
                        List.of(Condition.class.getPermittedSubclasses()), Condition.Untold.class::equals));
    }

    @ParameterizedTest
    @ValueSource(strings = {"objective", "incident", "contact", "task", "event", "decision", "ending"})
    void theReaderKnowsEveryKeyThatItLists(String part) {
        String keys = TREE.at("/$defs/" + part + "/properties")
                .propertyStream()
                .map(field -> field.getKey() + ": null")
                .collect(Collectors.joining(","));
        assertThatThrownBy(() -> ScenarioReader.read(
                        "{version: 3, name: 'x', " + part + "s: {odd: 1, " + keys + "}}", "test", List.of()))
                .satisfies(error -> assertThat(error.getMessage()).containsOnlyOnce("unknown key"));
    }

    private static List<String> choices(String definition) {
        return TREE.at("/$defs/" + definition + "/enum")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }
}
