package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.ShipSimulation;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioReaderTest {
    private static final List<String> GAMES =
            List.of("wire_reroute", "signal_tuning", "coolant_balance", "pressure_seal");
    private static final String CLEAN = """
            {
              "name": "Café outage",
              "duration": 300,
              "posture": "red",
              "glitch_intensity": 0.4,
              "systems": [{"id": "power_grid", "value": 25}],
              "tasks": [{
                "id": "bus", "title": "Mend the bus", "station": "engineering",
                "minigame_id": "wire_reroute", "minigame_difficulty": 3,
                "on_success": [{"type": "adjust_value", "target": "power_grid", "value": 30}]
              }]
            }
            """;

    @TempDir
    Path folder;

    private static ScenarioReader.Loaded read(String text) {
        return ScenarioReader.read(text, "test.json", GAMES);
    }

    private Scenario readFile(byte[] bytes) throws IOException {
        return ScenarioReader.open(
                        Files.write(folder.resolve("test.json"), bytes).toString(), GAMES)
                .scenario();
    }

    @Test
    void readsWhatIsThereAndFillsInTheRest() {
        ShipState ship = ShipSimulation.begin(read(CLEAN).scenario(), 1).state();
        assertThat(ship.posture()).isEqualTo(Posture.RED);
        assertThat(ship.glitchIntensity()).isEqualTo(0.4);
        assertThat(ship.system(SystemId.POWER_GRID).value()).isEqualTo(25);
        assertThat(ship.system(SystemId.HULL).value()).isEqualTo(100);
        assertThat(ship.openTasks())
                .singleElement()
                .extracting(Task::plan)
                .isEqualTo(new TaskPlan(
                        "bus",
                        Message.literal("Mend the bus"),
                        Message.literal(""),
                        Station.ENGINEERING,
                        SystemId.POWER_GRID,
                        null,
                        0,
                        "wire_reroute",
                        3,
                        List.of(new Effect.AdjustValue(SystemId.POWER_GRID, 30)),
                        List.of(),
                        List.of(),
                        TaskTerms.at(Compartment.SWITCH_ROOM)));
    }

    @Test
    void onlyTheNameIsNeededAndThenNothingHappens() {
        assertThat(ShipSimulation.advance(
                                ShipSimulation.begin(
                                                read("{\"name\": \"Calm\"}").scenario(), 1)
                                        .state(),
                                599_000)
                        .events())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"})
    void readsTheSameHoweverAnEditorSavesIt(String charset, boolean mark) throws IOException {
        String text = (mark ? "\uFEFF" : "") + CLEAN.replace("\n", "\r\n");
        assertThat(readFile(text.getBytes(Charset.forName(charset))))
                .isEqualTo(read(CLEAN).scenario());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "duration": 300,         | /* five minutes */ "Duration": "300", // in all
            "value": 30}]            | "value": "+30",},],
            "red"                    | " RED "
            "minigame_id"            | "minigameId"
            "wire_reroute"           | "Wire Reroute"
            "power_grid"             | 'Power-Grid'
            "minigame_difficulty": 3 | MINIGAME_DIFFICULTY: 3.0, "incident_id": null
            """)
    void readsTheSameHoweverAPersonTypesIt(String clean, String typed) {
        assertThat(CLEAN).contains(clean);
        assertThat(read(CLEAN.replace(clean, typed))).isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "posture"                | "postur"                     | line 4: unknown key 'postur'; did you mean 'posture'?
            "id": "power_grid"       | "id": "power"                | line 6: unknown system 'power'; did you mean 'power_grid'?
            "minigame_difficulty": 3 | "minigame_difficulty": 6     | line 9: 'minigame_difficulty' must be a number from 1 to 5
            "minigame_difficulty": 3 | "minigame_difficulty": 0     | line 9: 'minigame_difficulty' must be a number from 1 to 5
            "minigame_difficulty": 3 | "minigame_difficulty": 2.5   | must be a whole number
            0.4                      | "0,4"                        | Write decimals with a point
            "duration": 300,         | "duration": 1, "DURATION": 2,| line 3: 'duration' is given twice
            "duration": 300,         | "duration": 300              | line 4: this is not valid JSON
            "duration": 300,         | "version": 4, "novelty": 1,  | needs a newer Dogwatch
            "name": "Café outage",   | ``                           | 'name' is missing
            "adjust_value"           | "spawn_task"                 | line 10: unknown task 'power_grid'. The only choice is bus.
            "id": "bus",             | "id": "bus"}, {"id": "bus",  | two tasks have the id 'bus'
            """)
    void aMistakeGetsItsLineAndItsCure(String clean, String typed, String message) {
        assertThatThrownBy(() -> read(CLEAN.replace(clean, typed)))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("test.json")
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource({"windows-1252, Café", "windows-1250, Łódź", "windows-1251, Аё", "x-MacRoman, Café", "Shift_JIS, 火事"})
    void anyOtherEncodingIsRefusedWithTheLineAndTheFix(String charset, String title) {
        String text = CLEAN.replace("Café", "Cafe").replace("Mend the bus", title);
        assertThatThrownBy(() -> readFile(text.replace("\n", "\r\n").getBytes(Charset.forName(charset))))
                .isInstanceOf(UserError.class)
                .hasMessageEndingWith("test.json, line 8: this is not UTF-8 text. Save it as UTF-8.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fuse\u0301e", "इंजन", "ปั๊ม", "نیم\u200Cسوز"})
    void anIdMayBeAWordOfAnyScript(String id) {
        assertThat(read(CLEAN.replace("\"bus\"", '"' + id + '"')).scenario().task(id))
                .isPresent();
    }

    @Test
    void anIdIsTheSameWhetherItsAccentIsComposedOrNot() {
        assertThatThrownBy(() -> read("{name: 'x', tasks: [{id: 'fus\u00e9e'}, {id: 'fuse\u0301e'}]}"))
                .hasMessageContaining("two tasks have the id");
    }

    @Test
    void anUnknownGameIsOnlyAWarning() {
        assertThat(read(CLEAN.replace("wire_reroute", "wire_rerout")).warnings())
                .singleElement()
                .asString()
                .contains("line 9", "did you mean 'wire_reroute'?");
    }

    @Test
    void refusesWhatIsTooLargeOrTooDeep() {
        assertThatThrownBy(() -> readFile(new byte[5 * TextFiles.MEGABYTE + 1])).hasMessageContaining("limit of 5 MB");
        assertThatThrownBy(() -> read("[".repeat(100_000))).hasMessageContaining("deeper than 64");
    }

    @Property(seed = "1", tries = 1000)
    void aMangledFileReadsOrGetsAMessage(
            @ForAll @IntRange(max = 350) int at,
            @ForAll @IntRange(max = 12) int cut,
            @ForAll @Chars({'{', '}', '[', ']', '"', ',', ':', '1', '-', ' '}) @StringLength(max = 3) String put) {
        String mangled = CLEAN.substring(0, at) + put + CLEAN.substring(at + cut);
        try {
            assertThat(ShipSimulation.begin(read(mangled).scenario(), 1).state().systems())
                    .hasSize(SystemId.values().length);
        } catch (UserError e) {
            assertThat(e).hasMessageStartingWith("test.json");
        }
    }

    @Test
    void everyMistakeIsToldAtOnceInTheOrderOfItsLine() {
        String typed = CLEAN.replace("\"name\"", "\"nmae\"")
                .replace("\"red\"", "\"rde\"")
                .replace("wire_reroute", "wire_rerout")
                .replace("adjust_value", "adjust_valeu");
        assertThatThrownBy(() -> read(typed))
                .satisfies(
                        error -> assertThat(error.getMessage().lines())
                                .satisfiesExactly(
                                        line -> assertThat(line)
                                                .startsWith(
                                                        "test.json, line 2: unknown key 'nmae'; did you mean 'name'?"),
                                        line -> assertThat(line)
                                                .startsWith(
                                                        "test.json, line 4: unknown posture 'rde'; did you mean 'red'?"),
                                        line -> assertThat(line)
                                                .startsWith(
                                                        "test.json, line 9: unknown game 'wire_rerout'; did you mean 'wire_reroute'?"),
                                        line -> assertThat(line)
                                                .startsWith(
                                                        "test.json, line 10: unknown outcome type 'adjust_valeu'; did you mean 'adjust_value'?")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        tasks: {order: {room: 'cargo', is: 'shut'}}                        | unknown room 'cargo'; did you mean 'cargo_hold'?
        tasks: {order: {system: 'hull', measure: 'power', at_least: 1}}    | unknown circuit 'hull'
        tasks: {order: {gauge: 'battery'}}                                 | 'at_least' is missing
        tasks: {order: {gauge: 'air', at_least: 9, at_most: 1}}            | can never be true
        tasks: {order: {is: 'shut'}}                                       | exactly one of the keys
        tasks: {order: {sensors: 'active'}, minigame_id: 'wire_reroute'}   | cannot have a 'minigame_id'
        tasks: {hold: 5}                                                   | 'hold' belongs to an order
        objectives: {title: 'Win', when: []}                               | at least one condition
        objectives: {title: 'Win', when: {task: 'nothing', is: 'failed'}}  | unknown task 'nothing'
        director: {incidents: ['fires']}                                   | did you mean 'fire'?
        director: 'high'                                                   | must be a number from 0 to 1
        contacts: {kind: 'raider'}                                         | unknown kind of contact 'raider'
        events: {every: 1, until: 86400}                                   | limit of 5000 events
        events: {every: 5, when: {sensors: 'active'}}                      | happens once
        """)
    void aMistakeInTheStoryGetsOneLine(String part, String message) {
        assertThatThrownBy(() -> read("{name: 'x', " + part + "}"))
                .isInstanceOf(UserError.class)
                .satisfies(error ->
                        assertThat(error.getMessage()).contains(message).hasLineCount(1));
    }

    @Test
    void aFloodOfMistakesIsCutShort() {
        String keys =
                IntStream.range(0, 10_000).mapToObj(i -> "key" + i + ": 1").collect(Collectors.joining(",\n"));
        assertThatThrownBy(() -> read("{" + keys + "}")).hasMessageEndingWith("stopped after 50 problems.");
    }

    @Test
    void incidentsAreOnlyNamesUnlessTheFileIsOfTheSecondVersionOrHasADirector() {
        String fire = "{name: 'x', incidents: {type: 'fire'}%s}";
        assertThat(Stream.of("", ", version: 1", ", version: 2", ", director: 0")
                        .map(more -> read(fire.replace("%s", more))
                                .scenario()
                                .incidents()
                                .get(0)
                                .live()))
                .containsExactly(false, false, true, true);
    }

    @Test
    void theFirstWatchFaultsWithinTwentySecondsAndOpensOneStationAtATime() {
        Scenario first = ScenarioReader.shipped(ScenarioReader.FIRST_WATCH, GAMES);
        assertThat(ShipSimulation.advance(ShipSimulation.begin(first, 1).state(), 20_000)
                        .state()
                        .openTasks())
                .isNotEmpty();
        assertThat(List.of(Station.values())).map(first.script()::opensAt).containsExactly(0, 180, 360, 570);
        assertThat(first.tasks()).allMatch(task -> task.minigameDifficulty() == 1);
    }

    @Test
    void colourCodesAndControlCharactersAreDroppedSoThatNoTerminalObeysThem() {
        assertThat(read("{name: '\\u001B[32mOrchard\\u001B[0m\\u0007\\u009B ship'}")
                        .scenario()
                        .name())
                .isEqualTo("Orchard ship");
    }
}
