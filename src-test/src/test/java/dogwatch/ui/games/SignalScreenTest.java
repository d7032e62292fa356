package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.fx.games.signal.SignalScreen;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalOptions;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignalScreenTest extends TwinControlPlay {
    /** Pixels: more than a pointer's rounding and two ticks of drift. */
    private static final double MARGIN = 2.5;

    @Override
    protected String type() {
        return "signal_tuning";
    }

    @Override
    protected Vec settings() {
        return new Vec(receiver().knobs().frequency(), receiver().knobs().phase());
    }

    private SignalView receiver() {
        return view(SignalView.class);
    }

    @Test
    void isWonByPointingAtTheBrackets() {
        practise(type(), 2, SEED);
        while (!match().over()) {
            hands.moveTo(
                    new Point2D(peak().getCenterX(), drawn(node("phase-band")).getCenterY()));
            step(30);
        }

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(lettering("decoded")).isEqualTo(message(receiver().message()));
        assertThat(heard.take()).containsSubsequence(Sounds.progress(0), Sounds.SNAP, Sounds.progress(11));
        stepUntil(OverlayPhase.RESULT);
        assertThat(words("result")).contains("All three signals locked");
    }

    @Test
    void isWonByKeyboardAloneUnderEveryModifier() {
        practise(type(), 3, SEED, Modifier.allAt(0.3).toArray(Modifier[]::new));
        while (!match().over()) {
            DialPair trace = receiver().trace();
            steer(
                    KeyControl.LEFT,
                    KeyControl.RIGHT,
                    trace.frequency() - settings().x(),
                    3);
            steer(KeyControl.DOWN, KeyControl.UP, trace.phase() - settings().y(), 14);
            step(5);
        }

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({"1366, 768", "1920, 1080"})
    void theBracketsAreDrawnExactlyWhereLockIsCounted(int width, int height) {
        resize(width, height);
        practise(type(), 1, SEED);
        step(1);
        for (double inset : List.of(MARGIN, -MARGIN)) {
            boolean inside = inset > 0;
            assertThat(greenAt(peak().getMinX() + inset, phaseBand().getCenterY()))
                    .isEqualTo(inside);
            assertThat(greenAt(peak().getMaxX() - inset, phaseBand().getCenterY()))
                    .isEqualTo(inside);
            assertThat(greenAt(peak().getCenterX(), phaseBand().getMinY() + inset))
                    .isEqualTo(inside);
            assertThat(greenAt(peak().getCenterX(), phaseBand().getMaxY() - inset))
                    .isEqualTo(inside);
        }
        assertThat(drawn(node("frequency-needle")).getCenterX()).isCloseTo(peak().getCenterX(), within(MARGIN));
    }

    @Test
    void followingTheAdviceAloneReachesTheGreen() {
        practise(type(), 5, SEED);
        step(1);
        while (!receiver().meter().green() && !match().over()) {
            String advice = lettering("advice");
            steer(KeyControl.LEFT, KeyControl.RIGHT, pull(advice, "left", "right"), 0);
            steer(KeyControl.DOWN, KeyControl.UP, pull(advice, "down", "up"), 0);
            step(2);
        }

        assertThat(match().tick()).isLessThan(Ticks.of(4));
    }

    private static int pull(String advice, String less, String more) {
        return Boolean.compare(advice.startsWith("Move " + more), advice.startsWith("Move " + less));
    }

    @Test
    void restingOnEachPeakStrikesOutTheFalseOnes() {
        practise(type(), 3, SEED, Modifier.drill(ModifierType.JAMMING, 1));
        step(1);
        List<Node> peaks = showing("peak-band");
        assertThat(peaks).hasSize(3);
        for (Node peak : peaks) {
            hands.moveTo(peak);
            step(45);
        }

        assertThat(showing("peak-band")).hasSize(1);
        assertThat(showing("struck-peak")).hasSize(2);
        assertThat(heard.take()).filteredOn(Sounds.ERROR::equals).hasSize(2);
    }

    @Test
    void keysWrapThePhaseButThePointerStopsAtTheTop() {
        practise(type(), 1, SEED);
        hands.moveTo(overScales(0, 0));
        hands.moveTo(onBoard(-50, -20));
        step(1);
        assertThat(settings()).isEqualTo(new Vec(0, 359.999));

        tap(KeyControl.UP);
        step(1);
        assertThat(settings().y()).isBetween(0.0, 2.0);
    }

    @Test
    void everyMessageIsWrittenAndDiffers() {
        assertThat(IntStream.range(0, SignalOptions.MESSAGES).mapToObj(this::message))
                .doesNotHaveDuplicates()
                .allSatisfy(message -> assertThat(message).hasSizeBetween(40, 85));
    }

    private String message(int index) {
        return look.withTextsOf(SignalScreen.class).text("message." + index);
    }

    private boolean greenAt(double x, double y) {
        hands.moveTo(new Point2D(x, y));
        step(1);
        return receiver().meter().green();
    }

    private Bounds peak() {
        return drawn(showing("peak-band").get(0));
    }

    private Bounds phaseBand() {
        return drawn(node("phase-band"));
    }
}
