package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.window.FxThread;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.styles.input.KeyControl;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        FxThread.await("the new tile", () -> stage.getScene().lookup("#scenario-6") != null);
        click("begin-scenario");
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
}
