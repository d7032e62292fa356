package dogwatch.app.format.lights;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.starters.Starter;
import dogwatch.sim.contract.Keys;
import dogwatch.styles.files.Resources;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LightsReaderTest {
    private static final String SMALLEST = """
            {"address": "127.0.0.1", "port": 5568, "universe": 1, "fixtures": [{"id": "lamp", "type": "rgb", "channel": 1}]}""";

    @Test
    void theSmallestFileHasALampThatFollowsTheShip() {
        LightsFile file = LightsReader.read(SMALLEST, "test");
        assertThat(file.summary()).isEqualTo("1 fixture on universe 1, to 127.0.0.1:5568 at priority 100");
        assertThat(file.fixtures())
                .containsExactly(new Fixture("lamp", Fixture.Type.RGB, 1, 1, 1, true, 10_000, List.of()));
    }

    @Test
    void aFileAsPeopleTypeItReadsLikeACleanOne() {
        String typed = "// ours\r\n{Address: 'localhost', Fixtures: {ID: ' lamp', type: 'RGB', channel: '001',},}";
        assertThat(LightsReader.read(typed, "test")).isEqualTo(LightsReader.read(SMALLEST, "test"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id: 'b', type: 'dimmer', channel: 3 | 'b' and 'a' both use channel 3; move one. 'a' is on line 2
            id: 'b', type: 'rgbw', channel: 510 | needs channels 510 to 513, but a universe ends at channel 512; start it at 509
            id: 'b', type: 'dimmer', channel: 513 | from 1 to 512
            id: 'a', type: 'dimmer', channel: 9 | two fixtures have the id 'a'
            id: 'b', type: 'dimer', channel: 9 | 'dimmer'
            id: 'b', type: 'rgb', channel: 9, universe: 64000 | from 1 to 63999
            id: 'b', type: 'rgb', channel: 9, colour: '#f80' | six hexadecimal digits
            id: 'b', type: 'rgb', channel: 9, level: 0.5 | is in percent
            id: 'b', type: 'rgb', channel: 9, seconds: 2 | how long a cue lasts
            id: 'b', type: 'rgb', channel: 9, when: {posture: 'blue'} | unknown posture 'blue'
            id: 'b', type: 'switch', channel: 9, rules: [{}] | has no trigger
            id: 'b', type: 'switch', channel: 9, follow: true | does not apply to a fixture of type switch
            """)
    void aWrongFixtureGetsOneErrorWithItsLineAndCause(String fixture, String cause) {
        String text = "{address: '127.0.0.1', fixtures: [\n{id: 'a', type: 'rgb', channel: 1},\n{" + fixture + "}]}";
        assertThatThrownBy(() -> LightsReader.read(text, "test"))
                .isInstanceOf(UserError.class)
                .satisfies(error ->
                        assertThat(error.getMessage()).contains("line 3", cause).hasLineCount(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            version: 2, novelty: 1 | needs a newer Dogwatch
            port: 5568 | 'address' is missing
            address: '127.0.0.1:5568' | Put a port number in 'port'
            address: '127.0.0.256' | IPv4 address
            address: '255.255.255.255' | IPv4 address
            address: '239.255.0.2' | which is 239.255.0.1
            address: 'multicast', port: 6000 | always uses port 5568
            address: '127.0.0.1', interface: 'eth0' | only for multicast
            address: '127.0.0.1', priority: 201 | from 0 to 200
            address: '127.0.0.1', name: 'éééééééééééééééééééééééééééééééé' | 63 bytes
            """)
    void aWrongHeadingGetsOneErrorWithItsCause(String heading, String cause) {
        String text = "{" + heading + ", fixtures: [{id: 'a', type: 'rgb', channel: 1}]}";
        assertThatThrownBy(() -> LightsReader.read(text, "test"))
                .isInstanceOf(UserError.class)
                .satisfies(error ->
                        assertThat(error.getMessage()).contains("line 1", cause).hasLineCount(1));
    }

    @Test
    void theStarterSendsOnlyToThisMachineAndFitsTheSchema() {
        String starter = Resources.read(Starter.class, "lights.json");
        LightsFile file = LightsReader.read(starter, "test");
        assertThat(file.summary()).contains("to 127.0.0.1:5568");
        assertThat(file.fixtures())
                .filteredOn(Fixture::isSwitch)
                .flatMap(Fixture::rules)
                .isEmpty();

        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(LightsReader.schema());
        String clean = starter.replaceAll("(?m)^ *//.*", "");
        assertThat(schema.validate(clean, InputFormat.JSON)).isEmpty();
        assertThat(schema.validate(clean.replace("\"air\"", "\"smog\""), InputFormat.JSON))
                .isNotEmpty();
        assertThat(schema.validate(clean.replace("seconds", "secs"), InputFormat.JSON))
                .isNotEmpty();
        assertThat(Json.read(LightsReader.schema(), JsonNode.class).at("/$defs/colour/anyOf/0/enum"))
                .map(JsonNode::asText)
                .isEqualTo(Keys.all(Colour.Named.class));
    }
}
