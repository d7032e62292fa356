package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.Session;
import dogwatch.app.host.ShipHost;
import dogwatch.app.ui.window.FxThread;
import dogwatch.net.Await;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScenarioScreenTest extends ConsoleTest {
    @TempDir
    Path elsewhere;

    private void open(String json) throws IOException {
        picked.willPick(Files.writeString(elsewhere.resolve("mine.json"), json));
        click("open-scenario");
    }

    @Test
    void aWatchItsDifficultyAndItsSeedCanBeChosenByKeyboard() {
        click("open-scenarios");
        tap(KeyControl.DOWN);
        assertThat(words("objectives")).contains("Relight the reactor");
        tap(KeyControl.NEXT);
        tap(KeyControl.NEXT);
        tap(KeyControl.RIGHT);
        tap(KeyControl.NEXT);
        robot.write("4x2", 0);
        tap(KeyControl.CONFIRM);
        settle();
        assertThat(ship().scenario().name()).isEqualTo("Cold Start");
        assertThat(ship().seed()).isEqualTo(42);
        assertThat(ship().difficulty()).isEqualTo(WatchDifficulty.HARD);
    }

    @Test
    void enterOnATileBeginsItsWatch() {
        click("open-scenarios");
        tap(KeyControl.DOWN);
        tap(KeyControl.CONFIRM);
        settle();
        assertThat(ship().scenario().name()).isEqualTo("Cold Start");
    }

    @Test
    void aFaultyFileShowsItsFaultsAndAGoodOneJoinsTheList() throws IOException {
        click("open-scenarios");
        open("{name: 'Mine',\n posture: 'rde',\n durration: 5}");
        FxThread.await("the faults", () -> stage.getScene().lookup("#ok") != null);
        awaitNotice("mine.json, line 2: unknown posture");
        assertThat(words("notices")).contains("line 3: unknown key 'durration'");
        click("ok");

        open("{name: 'Mine'}");
        FxThread.await(
                "the new tile", () -> stage.getScene().lookup("#scenario-" + ScenarioReader.SHIPPED.size()) != null);
        click("begin-scenario");
        Await.until("the watch", () -> present("watch"));
        assertThat(ship().scenario().name()).isEqualTo("Mine");
    }

    @Test
    void aStationThatIsNotYetOpenSaysWhenItWillBe() {
        click("start-watch");
        tap(KeyControl.SENSORS);
        awaitNotice("Sensors opens in 180 s.");
        pass(180);
        click("tab-sensors");
        assertThat(ship().postOf("You").orElseThrow().station()).isEqualTo(Station.SENSORS);
        assertThat(words("task-name-it")).contains("Classify the contact");
    }

    @Test
    void filesInTheDataFolderAndThoseOpenedBeforeAreListedAndABrokenOneSaysWhy() throws IOException {
        Path folder = dataFolder.resolve(Session.SCENARIO_FOLDER);
        Files.writeString(folder.resolve("a.json"), "{name: 'Bad', posture: 'rde'}");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("b.ZIP")))) {
            zip.putNextEntry(new ZipEntry("story.json"));
            zip.write("{name: '_Zipped {0}'}".getBytes(StandardCharsets.UTF_8));
        }
        click("open-scenarios");
        open("{name: 'Mine'}");
        Await.until("three files", () -> words("own-scenarios").startsWith("3 of your own"));
        Files.delete(elsewhere.resolve("mine.json"));

        restart();
        click("open-scenarios");
        Await.until("three files", () -> words("own-scenarios").startsWith("3 of your own"));
        ScenarioReader.SHIPPED.forEach(shipped -> tap(KeyControl.DOWN));
        assertThat(words("scenarios")).contains("This file cannot be played.", "mine.json");
        click("forget-scenario");
        Await.until("two files", () -> words("own-scenarios").startsWith("2 of your own"));
        ScenarioReader.SHIPPED.forEach(shipped -> tap(KeyControl.DOWN));
        assertThat(words("scenarios")).contains("a.json, line 1: unknown posture");
        assertThat(node("begin-scenario").isDisabled()).isTrue();

        tap(KeyControl.DOWN);
        tap(KeyControl.CONFIRM);
        Await.until("the watch", () -> present("watch"));
        assertThat(ship().scenario().name()).isEqualTo("_Zipped {0}");
    }

    @Test
    void itCountsAStorysEndingsAndNamesOnlyThoseThatWereReached() {
        Scenario story = ScenarioReader.shipped("cold-start", games().types());
        List<StoryEnding> endings = story.script().endings();
        get(ShipHost.class).begin(story, 1, true).join();
        pass(1);
        get(ShipHost.class)
                .send(new GameMasterCommand.EndWatch(endings.get(0).id()))
                .join();

        click("open-scenarios");
        click("scenario-1");

        assertThat(words("endings-found"))
                .isEqualTo("Endings found: 1 of " + endings.size() + "\n"
                        + endings.get(0).title());
    }
}
