package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.store.SettingsFile;
import dogwatch.app.store.StoredResult;
import dogwatch.app.ui.window.FxThread;
import dogwatch.app.ui.window.WindowPlacer;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.Colours;
import dogwatch.styles.Placement;
import dogwatch.styles.Preferences;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Volumes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class SettingsTest extends BeaconConsoleTest {
    private Path file() {
        return dataFolder.resolve("settings.json");
    }

    private void openSection(String section) {
        click("open-settings");
        click("section-" + section);
    }

    private void rebind(KeyControl control, KeyCode key) {
        Node cell = node("bind-" + Keys.of(control) + "-key");
        FxThread.run(cell::requestFocus);
        tap(KeyControl.CONFIRM);
        hands.tap(key);
        settle();
    }

    @Test
    void theyApplyAtOnceByKeyboardOrMouseAndAreKept() {
        openSection("display");
        Color ground = picture().getPixelReader().getColor(5, HEIGHT / 2);
        click("setting-palette-high_contrast");
        assertThat(picture().getPixelReader().getColor(5, HEIGHT / 2))
                .isNotEqualTo(ground)
                .isEqualTo(Color.BLACK);
        hands.tap(KeyCode.DOWN, KeyCode.SPACE);
        assertThat(look.reducedMotion()).isTrue();
        click("section-sound");
        click("setting-master");
        assertThat(heard.volumes().master()).isEqualTo(50);

        Preferences chosen = look.preferences().get();
        restart();
        assertThat(look.preferences().get()).isEqualTo(chosen);
        assertThat(chosen.colours()).isEqualTo(Colours.HIGH_CONTRAST);
    }

    @Test
    void aReboundKeyWorksTheGameAndThePromptsShowIt() {
        openSection("keys");
        rebind(KeyControl.ACTION, KeyCode.DIGIT9);
        rebind(KeyControl.CONFIRM, KeyCode.Y);
        rebind(KeyControl.DOWN, KeyCode.INSERT);
        assertThat(words("conflicts")).startsWith("No conflicts");
        tap(KeyControl.BACK);
        assertThat(words("start")).contains("Up Insert");
        hands.tap(KeyCode.INSERT);
        assertThat(node("open-campaigns").isFocused()).isTrue();

        startWatch();
        tap(KeyControl.PLAY);
        assertThat(words("briefing")).contains("(Y)", "\n9\n");
        begin();
        hands.press(KeyCode.SPACE);
        step(5);
        hands.release(KeyCode.SPACE);
        assertThat(match().recording().entries()).isEmpty();
        winLamp();
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aConflictIsShownOnBothSidesAndALockOutIsRefused() {
        openSection("keys");
        rebind(KeyControl.RELAY, KeyCode.L);
        assertThat(words("conflict-relay")).contains("Lock on");
        assertThat(words("conflict-lock")).contains("Relay");
        rebind(KeyControl.LOCK, KeyCode.ESCAPE);
        assertThat(words("bind-lock-key")).isEqualTo("L");
        rebind(KeyControl.LOCK, KeyCode.DELETE);
        assertThat(words("bind-lock-key")).isEqualTo("none");
        assertThat(words("conflicts")).startsWith("No conflicts");

        rebind(KeyControl.BACK, KeyCode.ENTER);
        assertThat(words("rebind-refusal")).contains("would make the menus unusable");
        click("rebind-cancel");
        assertThat(key(KeyControl.BACK)).isEqualTo(KeyCode.ESCAPE);
    }

    @Test
    void aLetterThatGoesBackCanStillBeTyped() {
        openSection("keys");
        rebind(KeyControl.BACK, KeyCode.J);
        FxThread.run(((ToggleButton) node("section-play"))::fire);
        click("setting-name");
        robot.write("jo", 0);
        tap(KeyControl.CONFIRM);
        settle();
        assertThat(get(PlayerRecords.class).playerName().join()).contains("jo");
    }

    @Test
    void theyCanBeChangedInMidWatchWhichWaitsAndThenWearsThem() {
        startWatch();
        double before = heightOf("breaker-engines");
        tap(KeyControl.BACK);
        click("open-settings");
        long stopped = ship().now();
        click("section-keys");
        click("setting-preset-azerty");
        click("section-display");
        click("setting-scale-200");
        step(60);
        assertThat(ship().now()).isEqualTo(stopped);
        tap(KeyControl.BACK);

        assertThat(words("watch")).contains("Z S");
        assertThat(heightOf("breaker-engines")).isCloseTo(2 * before, within(1.0));
        assertThat(FxThread.call(node("watch-drawer")::isVisible)).isFalse();
        tap(KeyControl.NEXT);
        assertThat(FxThread.call(node("play-lamp")::isFocused))
                .as("Tab opens the drawer and enters it")
                .isTrue();
        assertThat(inView("play-lamp")).isTrue();
        assertThat(inView("tab-engineering")).isTrue();
    }

    private Bounds drawn(String id) {
        settle();
        Node node = node(id);
        return FxThread.call(() -> node.localToScene(node.getLayoutBounds()));
    }

    private double heightOf(String id) {
        return drawn(id).getHeight();
    }

    private boolean inView(String id) {
        return new BoundingBox(0, 0, WIDTH, HEIGHT).contains(drawn(id));
    }

    @Test
    void aSlowedGameAndItsWatchRunSlowerAndSaySo() {
        openSection("play");
        click("setting-speed-50");
        tap(KeyControl.BACK);
        startWatch();
        step(Ticks.of(4));
        assertThat(ship().now()).isEqualTo(2000);
        click("play-lamp");
        begin();
        step(61);
        assertThat(match().tick()).isEqualTo(30);
        winLamp();
        showResult();
        assertThat(words("result")).contains("At 50% speed");
        closeResult();

        StoredResult result = stored().get(0);
        assertThat(result.speed()).isEqualTo(50);
        assertThat(get(PlayerRecords.class)
                        .recording(result.id())
                        .join()
                        .recording()
                        .setup()
                        .speed())
                .isEqualTo(50);
        pass(300);
        step(1);
        assertThat(words("debrief")).contains("At 50% speed");
    }

    @Test
    void aDamagedFileIsSetAsideWithAMessage() throws IOException {
        Files.writeString(file(), "{\"ui_scale\": 150, \"pal");
        restart();
        assertThat(words("notices")).contains("could not be loaded", "line 1", "settings.damaged-1.json");
        assertThat(dataFolder.resolve("settings.damaged-1.json")).hasContent("{\"ui_scale\": 150, \"pal");
        tap(KeyControl.CONFIRM);
        openSection("sound");
        click("setting-sound");
        restart();
        assertThat(heard.volumes().on()).isFalse();
    }

    @Test
    void aFileFromANewerReleaseIsLeftUntouched() throws IOException {
        String newer = "{\"version\": 99, \"hats\": true}";
        Files.writeString(file(), newer);
        restart();
        assertThat(words("notices")).contains("newer Dogwatch");
        tap(KeyControl.CONFIRM);
        openSection("sound");
        click("setting-sound");
        assertThat(heard.volumes().on()).isFalse();
        assertThat(file()).hasContent(newer);
    }

    @Test
    void thoseOfAnEarlierReleaseComeAlongFromItsDatabase() throws IOException {
        closeConsole();
        dataFolder = Files.createDirectory(dataFolder.resolve("earlier"));
        try (InputStream golden = getClass().getResourceAsStream("/golden/voyage-v1.mv.db")) {
            Files.copy(golden, dataFolder.resolve("voyage.mv.db"));
        }
        openConsole();
        assertThat(new SettingsFile(dataFolder).open())
                .isEqualTo(new SettingsFile.Found.Chosen(Preferences.DEFAULT
                        .withVolumes(Volumes.DEFAULT.withOn(false))
                        .withReducedMotion(true)
                        .withClickInsteadOfHold(true)));
    }

    @Test
    void aMissingMonitorMeansTheMainOne() {
        Placement second = new Placement(Placement.Mode.WINDOWED, 2, 1000, 600);
        Rectangle2D main = new Rectangle2D(0, 0, 1000, 1000);
        assertThat(WindowPlacer.bounds(second, List.of(main, new Rectangle2D(1000, 0, 2000, 1000))))
                .isEqualTo(new Rectangle2D(1500, 200, 1000, 600));
        assertThat(WindowPlacer.bounds(second, List.of(main))).isEqualTo(new Rectangle2D(50, 200, 900, 600));
    }

    @Test
    void aWatchsMenuOpensByMouseAndByAKeyThatThePanelAlsoUses() {
        FxThread.run(() -> look.change(now ->
                now.withKeys(now.keys().with(KeyControl.BACK, now.keys().binding(KeyControl.SECOND_DOWN)))));
        click("start-watch");
        click("watch-menu");
        click("resume-watch");
        assertThat(present("resume-watch")).isFalse();
        hands.tap(KeyCode.S);
        assertThat(present("resume-watch")).isTrue();
    }
}
