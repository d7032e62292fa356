package dogwatch.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.app.ui.window.FxThread;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.stage.WindowEvent;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;

class OverlayTest extends BeaconConsoleTest {
    @Test
    void theBriefingShowsGoalControlsModifiersAndStakesWhileTheClockWaits() {
        startWatch();
        click("play-lamp");
        step(300);

        assertThat(phase()).contains(OverlayPhase.BRIEFING);
        assertThat(match().tick()).isZero();
        assertThat(words("briefing")).contains("Light the lamp", "Hold the lamp on", "Space");
        assertThat(words("modifiers")).contains("Stress", "Red alert conditions", "Low power");
        assertThat(words("stakes")).contains("Power grid 42 → 72", "Power grid 42 → 32");
        assertThat(words("overlay")).contains("RED ALERT", "1 task waiting");
        assertThat(node("board").isVisible()).isFalse();
    }

    @Test
    void leavingTheBriefingIsFreeAndReopeningDealsTheSameBoard() {
        startWatch();
        click("play-lamp");
        long seed = match().setup().seed();
        tap(KeyControl.BACK);

        assertThat(phase()).isEmpty();
        assertThat(lampTask()).isEqualTo(TaskStatus.PENDING);
        assertThat(power()).isEqualTo(42);
        assertThat(stored()).isEmpty();
        click("play-lamp");
        assertThat(match().setup().seed()).isEqualTo(seed);
    }

    @Test
    void abortAsksAndCancellingCarriesOn() {
        playLamp();
        step(30);
        tap(KeyControl.BACK);
        step(120);

        assertThat(words("overlay")).contains("Abort this attempt?");
        assertThat(match().tick()).isEqualTo(30);
        assertThat(node("board").isVisible()).isFalse();

        click("keep-playing");
        assertThat(phase()).contains(OverlayPhase.COUNTING_IN);
        stepUntil(OverlayPhase.PLAYING);
        step(5);
        assertThat(match().tick()).isEqualTo(35);
        assertThat(stored()).isEmpty();
    }

    @Test
    void aConfirmedAbortIsStoredAsAbortAndCostsWhatFailureDoes() {
        playLamp();
        click("abort");
        click("confirm-abort");
        stepUntil(OverlayPhase.RESULT);

        assertThat(words("result")).contains("ABORTED", "Power grid 42 → 32");
        assertThat(lampTask()).isEqualTo(TaskStatus.FAILED);
        assertThat(stored())
                .singleElement()
                .extracting(row -> row.result().outcome())
                .isEqualTo(Outcome.ABORT);
    }

    @Test
    void abortCanBeConfirmedByKeyboardAlone() {
        playLamp();
        hands.tap(key(KeyControl.BACK), key(KeyControl.NEXT), key(KeyControl.CONFIRM));

        assertThat(result().outcome()).isEqualTo(Outcome.ABORT);
    }

    @Test
    void theTimerRunsOutTicksThroughItsLastSecondsAndTheResultIsStored() {
        playLamp();
        heard.take();
        step(Ticks.of(BeaconGame.TIME_LIMIT) - 1);
        assertThat(phase()).contains(OverlayPhase.PLAYING);
        assertThat(words("timer")).isEqualTo("0:01");
        assertThat(heard.take()).filteredOn(Sounds.TICK::equals).hasSize(5);

        step(1);
        assertThat(match().ending().orElseThrow().reason()).isEqualTo(StopReason.TIMEOUT);
        assertThat(power()).isEqualTo(32);
        assertThat(stored().get(0).result().timeTaken()).isEqualTo(BeaconGame.TIME_LIMIT);
    }

    @Test
    void aKeyPressedInTheLastFrameStillCounts() {
        playLamp();
        hands.press(key(KeyControl.ACTION));
        step(Ticks.PER_SECOND - 1);
        hands.release(key(KeyControl.ACTION));
        step(Ticks.of(BeaconGame.TIME_LIMIT) - Ticks.PER_SECOND);
        hands.press(key(KeyControl.ACTION));
        step(1);

        assertThat(match().tick()).isEqualTo(Ticks.of(BeaconGame.TIME_LIMIT));
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void theEndHoldsTheBoardDeafThenAnyKeySkipsAndEnterCloses() {
        playLamp();
        winLamp();
        tap(KeyControl.CONFIRM);
        step(29);
        assertThat(phase()).contains(OverlayPhase.HOLDING);

        stepUntil(OverlayPhase.RESULT);
        assertThat(words("result")).doesNotContain("1000");
        tap(KeyControl.CONFIRM);
        assertThat(words("result")).contains("SUCCESS", "1000", "Power grid 42 → 72");
        tap(KeyControl.CONFIRM);
        assertThat(phase()).isEmpty();
    }

    @Test
    void panelsAreDeafUnderTheOverlay() {
        startWatch();
        Node sweep = node("hand-sweep");
        Bounds sweepPlace = Nodes.placed(sweep);
        click("play-lamp");
        for (int round = 0; round < 2; round++) {
            hands.tap(key(KeyControl.SENSORS), key(KeyControl.BY_HAND));
            for (int i = 0; i < 4; i++) {
                tap(KeyControl.NEXT);
                assertThat(node("screens").isFocusWithin()).isFalse();
            }
            hands.moveTo(new Point2D(sweepPlace.getCenterX(), sweepPlace.getCenterY()));
            hands.click();
            step(200);
            if (round == 0) {
                click("begin");
                stepUntil(OverlayPhase.PLAYING);
            }
        }
        settle();

        assertThat(ship().task("sweep").orElseThrow().status()).isEqualTo(TaskStatus.PENDING);

        assertThat(((ToggleButton) node("tab-engineering")).isSelected()).isTrue();
    }

    @Test
    void resizingMidGameKeepsTheMatchAndTheBoardInTheWindow() {
        playLamp();
        step(40);
        for (int[] size : new int[][] {{2560, 1080}, {1000, 900}, {WIDTH, HEIGHT}}) {
            resize(size[0], size[1]);
            Point2D farCorner = onBoard(860, 680);
            assertThat(new Rectangle2D(0, 0, size[0], size[1]).contains(farCorner))
                    .isTrue();
            assertThat((onBoard(0, 0).getX() + farCorner.getX()) / 2).isCloseTo(size[0] / 2.0, within(2.0));
        }
        assertThat(match().tick()).isEqualTo(40);
        hands.moveTo(onBoard(430, 340));
        hands.mouseDown();
        stepUntil(OverlayPhase.HOLDING);
        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void closingTheWindowMidGameAsksAndContinueResumesWhereItStopped() {
        playLamp();
        hands.press(key(KeyControl.ACTION));
        step(25);
        hands.release(key(KeyControl.ACTION));
        step(70);
        FxThread.run(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
        assertThat(stage.isShowing()).isTrue();
        assertThat(words("overlay")).contains("Quit in the middle of a game?");
        click("confirm-quit");
        assertThat(stage.isShowing()).isFalse();

        restart();
        click("continue");
        settle();
        assertThat(phase()).contains(OverlayPhase.PAUSED);
        assertThat(match().tick()).isEqualTo(95);
        assertThat(lamp().ticksLit()).isEqualTo(25);
        begin();
        winLamp();
        assertThat(power()).isEqualTo(72);
    }

    @Test
    void anExceptionInAGameClosesTheOverlayReturnsTheTaskAndLogsTheSeed() {
        playLamp();
        long seed = match().setup().seed();
        tap(KeyControl.UNDO);
        step(1);

        assertThat(phase()).isEmpty();
        assertThat(lampTask()).isEqualTo(TaskStatus.PENDING);
        assertThat(power()).isEqualTo(42);
        assertThat(stored()).isEmpty();
        assertThat(crashLogs()).contains("seed: " + seed, "the lamp blew");
        assertThat(((NotificationPane) node("notices")).getText()).contains("Beacon failed", ".log");

        click("play-lamp");
        begin();
        winLamp();
        assertThat(power()).isEqualTo(72);
    }

    @Test
    void theAbortPromptNamesAPenaltyOnlyWhenThereIsOne() {
        beginWatch("""
                {name: 'Two lamps', tasks: [{id: 'free', minigame_id: 'beacon'},
                 {id: 'dear', minigame_id: 'beacon', on_failure: {type: 'adjust_value', target: 'hull', value: -5}}]}""");
        click("play-free");
        begin();
        tap(KeyControl.BACK);
        assertThat(words("overlay")).contains("no penalty").doesNotContain("the same penalty");
        click("confirm-abort");
        closeResult();

        click("play-dear");
        begin();
        tap(KeyControl.BACK);
        assertThat(words("overlay")).contains("the same penalty for the ship");
    }
}
