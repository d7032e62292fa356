package dogwatch.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.Main;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.runs.ScenarioRuns;
import dogwatch.app.plugins.PluginReports;
import dogwatch.app.plugins.Plugins;
import dogwatch.cli.Child;
import dogwatch.cli.Run;
import dogwatch.games.Registered;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.crew.CrewSkills;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.WatchDifficulty;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What the command line makes of the jars in the data folder. */
class LoadingTest {
    private static final String MANIFEST = "META-INF/MANIFEST.MF";
    private static final int MAJOR_VERSION_BYTE = 7;

    @TempDir
    Path data;

    private Run games() {
        return Run.of("games", "--json", "--data-dir", data.toString());
    }

    private static List<String> added(Run run) {
        List<String> types = run.json().findValuesAsText("type");
        assertThat(types).startsWith(Registered.types().toArray(String[]::new));
        return types.subList(Registered.types().size(), types.size());
    }

    private static Sample bad() {
        return Sample.of("bad");
    }

    private static Sample suiting(String repairs) {
        return bad().at("static", "public List<Repair.Titled> repairs() { return List.of(" + repairs + "); }");
    }

    @Test
    void onlyAGameThatNamesARepairIsDealtForIt() {
        suiting("Repair.COOLANT.titled(\"Bleed the <b>pipes</b>\")")
                .and("other", "quiet")
                .dropIn(data, "two.jar");
        String text = "{version: 3, name: 'Leaks', duration: 900, director: {incidents: ['coolant_leak']}}";
        GameRegistry games = Plugins.ofDataFolder(data, PluginReports.UNHEARD).games();
        Scenario scenario = ScenarioReader.read(text, "test", games.types()).scenario();
        List<TaskPlan> plans = new ScenarioRuns(scenario, WatchDifficulty.NORMAL, CrewSkills.USUAL, 1, 1)
                .runOne(games, 1, entry -> {}).tasks().stream().map(Task::plan).toList();
        assertThat(plans)
                .extracting(TaskPlan::minigameId)
                .contains("bad", "coolant_balance")
                .doesNotContain("quiet");
        assertThat(plans).filteredOn(plan -> "bad".equals(plan.minigameId())).allSatisfy(plan -> {
            assertThat(plan.system()).isEqualTo(SystemId.COOLANT);
            assertThat(plan.cureInForce().map(Option::text).orElse(plan.title()))
                    .isEqualTo(Message.literal("Bleed the <b>pipes</b>"));
        });
    }

    static Stream<Arguments> brokenGames() {
        return Stream.of(
                Arguments.of(bad().at("new", Sample.THROW), "its constructor threw AssertionError (the lamp blew)"),
                Arguments.of(
                        bad().at("static", "static { Integer.parseInt(\"x\"); }"),
                        "a static initialiser threw NumberFormatException"),
                Arguments.of(bad().replacing("public Rules()", "Rules()"), "with a public constructor"),
                Arguments.of(bad().at("info", Sample.THROW), "info() threw AssertionError"),
                Arguments.of(bad().at("info", "if (true) { return null; }"), "info() returned null"),
                Arguments.of(bad().at("info", "info();"), "info() threw StackOverflowError"),
                Arguments.of(bad().replacing("Venue.SENSORS", "null"), "info() gives no venue"),
                Arguments.of(bad().replacing("(5, 0,", "(5, -2,"), "its time limit falls below 0"),
                Arguments.of(bad().at("options", Sample.THROW), "options() threw AssertionError"),
                Arguments.of(bad().at("options", "if (difficulty == 5) { return null; }"), "options() returned null"),
                Arguments.of(bad().without("sample/Rules.class"), "the class sample.Rules is missing"),
                Arguments.of(bad().without("sample/Rules$State.class"), "the class sample.Rules$State is missing"),
                Arguments.of(bad().file("sample/Rules.class", "rubbish"), "one of its classes is damaged"),
                Arguments.of(
                        suiting("Repair.HULL.titled(\" \")"), "its title for the repair 'hull' must be from 1 to 48"),
                Arguments.of(
                        suiting("Repair.HULL.titled(\"A\"), Repair.HULL.titled(\"B\")"), "names the same repair twice"),
                Arguments.of(Sample.of("Bad Key"), "its type 'Bad Key' must be"),
                Arguments.of(Sample.of("wire_reroute"), "a built-in game has the type 'wire_reroute'"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("brokenGames")
    void aBrokenGameIsNamedAndTheRestOfItsJarLoads(Sample sample, String cause) {
        sample.and("other", "good").dropIn(data, "mixed.jar");
        Run run = games();
        assertThat(added(run)).containsExactly("good");
        assertThat(run.err())
                .startsWith("dogwatch: skipped the plug-in sample.Rules in mixed.jar: ")
                .contains(cause)
                .hasLineCount(1);
    }

    @Test
    void aBrokenJarIsNamedAndTheOthersLoad() throws IOException {
        Path good = Sample.of("good").file(MANIFEST, "Dogwatch-Plugin-Api: 1\n").dropIn(data, "z.jar");
        byte[] whole = Files.readAllBytes(good);
        Files.writeString(good.resolveSibling("a.jar"), "<html>");
        Files.write(good.resolveSibling("b.jar"), Arrays.copyOf(whole, whole.length / 2));
        bad().without("META-INF/services/dogwatch.sim.engine.Game").dropIn(data, "c.jar");
        bad().without("META-INF/services/dogwatch.fx.board.GameView").dropIn(data, "d.jar");
        bad().file(MANIFEST, "Dogwatch-Plugin-Api: 2\n").dropIn(data, "e.jar");
        Map<String, byte[]> future = bad().files();
        future.get("sample/Rules.class")[MAJOR_VERSION_BYTE] = Byte.MAX_VALUE;
        Jars.write(good.resolveSibling("f.jar"), future);
        Files.write(good.resolveSibling("g.zip"), whole);
        Files.writeString(good.resolveSibling(".DS_Store"), "");
        Files.createDirectory(good.resolveSibling("put aside"));

        Run run = games();
        assertThat(added(run)).containsExactly("good");
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("a.jar: it is not a jar"),
                        line -> assertThat(line).contains("b.jar: it is cut short"),
                        line -> assertThat(line).contains("c.jar: there is no game in it"),
                        line -> assertThat(line).contains("d.jar: there is no view in it"),
                        line -> assertThat(line).contains("e.jar: it was built for plug-in API 2"),
                        line -> assertThat(line).contains("f.jar: it was built for a newer Java"),
                        line -> assertThat(line).contains("g.zip: it is not a jar"));
    }

    @Test
    void theEarlierFileNameKeepsATypeAndJarsMayShareClassNames() {
        Sample.of("same").dropIn(data, "c.jar");
        Sample.of("same").dropIn(data, "b.jar");
        Sample.of("first").dropIn(data, "a.jar");
        Run run = games();
        assertThat(added(run)).containsExactly("first", "same");
        assertThat(run.err())
                .contains("in c.jar: b.jar already has the type 'same'")
                .hasLineCount(1);
    }

    @Test
    void theDataFolderCountsWhereverItIsTypedAndScenarioCheckKnowsItsGames() throws IOException {
        Sample.of("good").dropIn(data, "good.jar");
        String file = Files.writeString(data.resolve("watch.json"), FaultsTest.SCENARIO.replace("sample", "good"))
                .toString();
        assertThat(Run.of("scenario", "check", file).exit()).isEqualTo(1);
        for (int place = 0; place <= 3; place++) {
            List<String> words = new ArrayList<>(List.of("scenario", "check", file));
            words.add(place, "--data-dir=" + data);
            Run run = Run.of(words.toArray(String[]::new));
            assertThat(run.out()).as(run.err()).contains("good");
        }
    }

    @Test
    void onlyACommandThatOpensTheDataFolderMakesIt() {
        Path fresh = data.resolve("fresh");
        assertThat(Run.of("simulate", "wire_reroute", "--bot", "idle", "--data-dir", fresh.toString())
                        .exit())
                .isZero();
        assertThat(fresh).doesNotExist();
        Session.open(fresh, Registered.GAMES).close();
        assertThat(fresh.resolve("plugins")).isEmptyDirectory();
    }

    @Test
    void aFileInTheFoldersPlaceStopsNothing() throws IOException {
        Files.writeString(data.resolve("plugins"), "mine");
        assertThat(games().err()).contains("a file is in the way").hasLineCount(1);
        Session.open(data, Registered.GAMES).close();
        assertThat(data.resolve("plugins")).hasContent("mine");
    }

    @Test
    void aWindowlessCommandLoadsNoJavaFxClass() throws Exception {
        Jars.template(data.resolve("plugins/ice-run.jar"));
        Path classes = data.resolve("classes.log");
        Run run = Child.finish(
                Child.java(
                        List.of("-Xlog:class+load:file=" + classes),
                        Main.class,
                        "simulate",
                        "ice_run",
                        "--bot",
                        "expert",
                        "--data-dir",
                        data.toString()),
                data);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(Files.readAllLines(classes))
                .anyMatch(line -> line.contains(" org.example.icerun.Pilot "))
                .noneMatch(line -> line.contains("] javafx."));
    }
}
