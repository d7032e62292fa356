package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.menu.PluginNotice;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.plugins.Jars;
import dogwatch.plugins.Sample;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.styles.input.KeyControl;
import java.nio.file.Path;
import java.util.Map;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The template and some lesser jars, dropped in the data folder. */
@Slow
class PluginScreensTest extends PluggedConsoleTest {
    private static final String ICE = """
            {"name": "Dry tanks", "duration": 300, "systems": [{"id": "power_grid", "value": 40}],
             "tasks": [{"id": "ice", "title": "Fetch ice", "station": "engineering", "minigame_id": "ice_run",
                        "on_success": [{"type": "adjust_value", "target": "power_grid", "value": 30}]}]}""";
    private static final double CLOSE_ENOUGH = 0.04;

    @TempDir
    static Path jars;

    @BeforeAll
    static void dropJars() {
        Jars.template(jars.resolve("plugins/ice-run.jar"));
        Sample.of("red").texts("name=Red one\noutcome.partial.means=Half red").dropIn(jars, "red.jar");
        Sample.of("blue").texts("name=Blue one").cover("blue").dropIn(jars, "blue.jar");
        Sample.of("thrower")
                .at("tick", Sample.THROW)
                .and("a", "viewless")
                .replacing("return Rules.class;", "return null;")
                .and("b", "hintless")
                .at("controls", Sample.THROW)
                .and("c", "bare")
                .without("c/art/cover.svg")
                .and("d", "torn")
                .file("d/art/cover.svg", "<svg viewBox=\"0 0 336 200\"><g>")
                .and("e", "mute")
                .without("e/text.properties")
                .and("f", "unmade")
                .at("screen", Sample.THROW)
                .dropIn(jars, "shoddy.jar");
    }

    @Override
    Path plugged() {
        return jars;
    }

    /** The test cannot name the plug-in's classes, so it reads the view as JSON. */
    private double offsetToSafety() {
        JsonNode view = Json.treeOf(match().view(Seat.FIRST));
        for (JsonNode lump : view.get("lumps")) {
            double offset = lump.get("x").asDouble() - view.get("tug").asDouble();
            if (lump.get("y").asDouble() >= 0.78) {
                continue;
            } else if (lump.get("kind").asText().equals("ice")) {
                return offset;
            }
            double inwards = lump.get("x").asDouble() < 0.5 ? 1 : -1;
            return Math.abs(offset) < 0.12 ? inwards : 0;
        }
        return 0;
    }

    @Test
    void theTemplateIsPlayedFromATaskByKeyboard() {
        beginWatch(ICE);
        FxThread.run(node("play-ice")::requestFocus);
        tap(KeyControl.ACTION);
        settle();
        begin();
        while (!match().over()) {
            double side = Math.signum(offsetToSafety());
            KeyCode key = key(side < 0 ? KeyControl.LEFT : KeyControl.RIGHT);
            hands.press(key);
            stepUntil(() -> match().over() || side * offsetToSafety() < CLOSE_ENOUGH);
            hands.release(key);
            stepUntil(() -> match().over() || Math.abs(offsetToSafety()) > CLOSE_ENOUGH);
        }
        closeResult();
        assertThat(ship().task("ice").orElseThrow().status()).isEqualTo(TaskStatus.SUCCEEDED);
        assertThat(stored()).singleElement().satisfies(row -> {
            assertThat(row.minigameType()).isEqualTo("ice_run");
            assertThat(row.verified()).isTrue();
        });
    }

    @Test
    void theTemplateIsInPracticeAndItsTugFollowsTheMouse() {
        click("open-practice");
        click("game-ice_run");
        assertThat(words("chosen-game")).contains("Ice Run", "Scoop ice");
        click("play");
        begin();
        hands.moveTo(onBoard(215, 400));
        step(Ticks.of(1));
        assertThat(Json.treeOf(match().view(Seat.FIRST)).get("tug").asDouble()).isBetween(0.24, 0.26);
    }

    @Test
    void jarsWithTheSamePackageKeepTheirOwnTextsAndArt() {
        click("open-practice");
        click("game-red");
        assertThat(words("practice")).contains("Play Red one", "Half red", "Lost", "Blue one");
        Image picture = picture();
        Map.of("game-red", Color.RED, "game-blue", Color.BLUE).forEach((id, colour) -> {
            Node tile = node(id);
            Bounds drawn = FxThread.call(() -> tile.localToScene(tile.getLayoutBounds()));
            assertThat(picture.getPixelReader().getColor((int) drawn.getCenterX(), (int) drawn.getMinY() + 30))
                    .isEqualTo(colour);
        });
    }

    @Test
    void aGameWithAnUnfitViewIsLeftOutAndNamedInOneNotice() {
        assertThat(games().types()).endsWith("blue", "ice_run", "red", "thrower");
        assertThat(playable().skipped())
                .extracting(problem -> problem.game() + ": " + problem.cause())
                .satisfiesExactly(
                        line -> assertThat(line).contains("viewless: ", "game() returned null"),
                        line -> assertThat(line).contains("hintless: its view's controls() threw"),
                        line -> assertThat(line).isEqualTo("bare: its cover art c/art/cover.svg is missing"),
                        line -> assertThat(line).contains("torn: ", "not well-formed"),
                        line -> assertThat(line).isEqualTo("mute: its text bundle e/text.properties is missing"),
                        line -> assertThat(line).contains("unmade: ", "its constructor threw"));
        FxThread.run(() -> {
            get(ScreenNavigator.class).showStart();
            get(PluginNotice.class).show(playable().skipped());
        });
        assertThat(words("notices")).contains("bare in shoddy.jar was skipped", "And 2 more");
        click("ok");
        click("open-practice");
        assertThat(present("game-bare")).isFalse();
    }

    @Test
    void aGameThatThrowsInPlayClosesAndItsLogNamesTheJar() {
        brief("thrower", 1, 1);
        tap(KeyControl.CONFIRM);
        stepUntil(() -> get(Overlay.class).phase().isEmpty());
        assertThat(crashLogs()).contains("thrower in shoddy.jar failed", "sample.Rules$State.tick");
    }

    @Test
    void theGameMasterCanSwitchAPluginOff() {
        beginWatch(ICE);
        tap(KeyControl.GAME_MASTER);
        click("game-ice_run");
        assertThat(ship().moderation().disabledGames()).containsExactly("ice_run");
    }
}
