package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.ui.ScreenNavigator;
import dogwatch.app.ui.practice.PracticeGames;
import dogwatch.app.ui.practice.PracticeRun;
import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.Overlay;
import dogwatch.plugins.Sample;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Game;
import dogwatch.styles.input.KeyControl;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import javafx.scene.Node;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Practice with more games than are in view at once. */
class PracticeShelfTest extends PluggedConsoleTest {
    private static final int EXTRA_GAMES = 28;
    private static final int COLUMNS = 13;

    @TempDir
    static Path jars;

    @BeforeAll
    static void dropJar() {
        Sample sample = Sample.of("endless").replacing("(5, 0,", "(0, 0,");
        List<Venue> venues = List.of(Venue.values());
        for (int index = 1; index < EXTRA_GAMES; index++) {
            sample.and("game" + index, "extra_" + index)
                    .texts("name=Another game " + index)
                    .replacing("SENSORS", venues.get(index % venues.size()).name());
        }
        sample.dropIn(jars, "many.jar");
    }

    @Override
    Path plugged() {
        return jars;
    }

    @BeforeEach
    void openPractice() {
        click("open-practice");
    }

    private String focused() {
        return FxThread.call(() -> stage.getScene().getFocusOwner().getId());
    }

    private boolean inView(String id) {
        settle();
        Node tile = node(id);
        Node shelf = node("shelf");
        return FxThread.call(
                () -> shelf.localToScene(shelf.getLayoutBounds()).contains(tile.localToScene(tile.getLayoutBounds())));
    }

    @Test
    void theArrowsReachEveryGameAndKeepItInView() {
        List<String> visited = new ArrayList<>();
        for (int presses = 0; presses < games().all().size(); presses++) {
            visited.add(focused());
            assertThat(inView(focused())).as(focused()).isTrue();
            tap(KeyControl.RIGHT);
        }
        assertThat(visited)
                .containsExactlyInAnyOrderElementsOf(
                        games().types().stream().map(type -> "game-" + type).toList());
        assertThat(visited.subList(0, 2 * COLUMNS)).allMatch(this::inView);
        tap(KeyControl.DOWN);
        tap(KeyControl.DOWN);
        tap(KeyControl.UP);
        assertThat(focused()).isEqualTo(visited.get(COLUMNS));
        tap(KeyControl.CONFIRM);
        assertThat("game-" + match().game().info().type()).isEqualTo(visited.get(COLUMNS));
    }

    @Test
    void aGameAskedForByNameIsStillChosenWhenItCloses() {
        Game<?, ?, ?> last = games().all().stream()
                .max(Comparator.comparing(game -> game.info().definition().venue()))
                .orElseThrow();
        String tile = "game-" + last.info().type();
        PracticeRun drill = new PracticeRun(last, 3, List.of(), OptionalLong.empty());
        FxThread.run(() -> {
            get(ScreenNavigator.class).practiceAt(drill);
            get(PracticeGames.class).practise(drill);
        });
        FxThread.await("the briefing", () -> get(Overlay.class).phase().isPresent());
        tap(KeyControl.BACK);
        stepUntil(() -> get(Overlay.class).phase().isEmpty());

        assertThat(focused()).isEqualTo(tile);
        assertThat(inView(tile)).isTrue();
        tap(KeyControl.CONFIRM);
        FxThread.await("the briefing", () -> get(Overlay.class).phase().isPresent());
        assertThat(match().game()).isSameAs(last);
        assertThat(match().setup().context().difficulty()).isEqualTo(3);
    }

    @Test
    void aDoubleClickPlays() {
        hands.moveTo(node("game-extra_2"));
        hands.click();
        hands.click();
        FxThread.await("the briefing", () -> get(Overlay.class).phase().isPresent());
        assertThat(match().game().info().type()).isEqualTo("extra_2");
    }

    @Test
    void oneTabLeavesTheShelf() {
        tap(KeyControl.RIGHT);
        tap(KeyControl.NEXT);
        assertThat(focused()).startsWith("difficulty-");
    }

    @Test
    void aGameWithNoTimeLimitSaysSo() {
        click("game-endless");
        assertThat(words("practice")).contains("No time limit").doesNotContain("Time limit");
    }
}
