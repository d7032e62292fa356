package dogwatch.ui.games;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.sound.Sounds;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoolantScreenTest extends TwinControlPlay {
    /** Pixels: more than the core moves in a tick. */
    private static final double MARGIN = 1;

    @Override
    protected String type() {
        return "coolant_balance";
    }

    @Override
    protected Vec settings() {
        return new Vec(rig().levers().secondary(), rig().levers().primary());
    }

    private CoolantView rig() {
        return view(CoolantView.class);
    }

    @Override
    protected Point2D overScales(double right, double down) {
        return onBoard(610 + right, 500 + down);
    }

    /** The point on screen that opens each valve by a share of its travel. */
    private Point2D opening(double core, double radiator) {
        return onBoard(494 + 310 * radiator, 602 - 310 * core);
    }

    private Point2D steadyMarks() {
        return new Point2D(
                drawn(node("loop-steady")).getCenterX(),
                drawn(node("core-steady")).getCenterY());
    }

    @Test
    void isWonByKeepingThePointerNearTheSteadyMarks() {
        practise(type(), 3, SEED);
        step(1);
        while (!match().over()) {
            double coreTooHot = drawn(node("core-band")).getCenterY()
                    - drawn(node("core-marker")).getCenterY();
            double loopTooHot = drawn(node("loop-marker")).getCenterX()
                    - drawn(node("loop-band")).getCenterX();
            hands.moveTo(steadyMarks().add(loopTooHot, -2 * coreTooHot));
            step(20);
        }

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(heard.take()).contains(Sounds.ALERT).containsSubsequence(Sounds.progress(0), Sounds.progress(9));
        stepUntil(OverlayPhase.RESULT);
        assertThat(words("result")).contains("The core was stable");
    }

    @Test
    void isWonByKeyboardAloneUnderEveryModifier() {
        practise(type(), 3, SEED, Modifier.allAt(0.3).toArray(Modifier[]::new));
        while (!match().over()) {
            CoolantView rig = rig();
            double cooling = rig.core().heating() + 0.5 * (rig.core().temperature() - 50);
            double venting = cooling + 0.2 * (rig.loop().temperature() - 50);
            steer(
                    KeyControl.DOWN,
                    KeyControl.UP,
                    cooling / rig.pump().primaryPower() - settings().y(),
                    0.06);
            steer(
                    KeyControl.LEFT,
                    KeyControl.RIGHT,
                    venting / rig.pump().ventPower() - settings().x(),
                    0.06);
            step(6);
        }

        assertThat(result().outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({"1366, 768", "1920, 1080"})
    void theBandIsDrawnExactlyWhereGreenTimeIsCounted(int width, int height) {
        resize(width, height);
        practise(type(), 1, SEED);
        step(1);
        Bounds band = drawn(node("core-band"));
        Node marker = node("core-marker");
        hands.moveTo(overScales(20, -70));

        stepUntil(() -> rig().core().inGreen());
        assertThat(drawn(marker).getCenterY()).isCloseTo(band.getMinY(), within(MARGIN));
        stepUntil(() -> !rig().core().inGreen());
        assertThat(drawn(marker).getCenterY()).isCloseTo(band.getMaxY(), within(MARGIN));
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, 0", "1920, 1080, 1"})
    void pointingAtTheSteadyMarksHoldsBothTemperatures(int width, int height, double lowPower) {
        resize(width, height);
        practise(type(), 1, SEED, Modifier.drill(ModifierType.LOW_POWER, lowPower));
        hands.moveTo(opening(0.25, 0.25));
        step(Ticks.of(4));
        // The loop's mark follows the core valve, so it takes a second move to reach both.
        gainAt(steadyMarks());
        Point2D marks = steadyMarks();

        assertThat(gainAt(marks)).isCloseTo(0, within(0.15));
        assertThat(rig().valves().secondary() * rig().pump().ventPower())
                .isCloseTo(rig().core().cooling(), within(0.2));
        assertThat(drawn(node("core-handle")).getCenterY()).isCloseTo(marks.getY(), within(MARGIN));
        assertThat(drawn(node("loop-handle")).getCenterX()).isCloseTo(marks.getX(), within(MARGIN));
        assertThat(gainAt(marks.add(0, 8))).isGreaterThan(0.2);
        assertThat(gainAt(marks.add(0, -8))).isLessThan(-0.2);
        assertThat(lettering("pump-note").contains("20% lost to low power")).isEqualTo(lowPower > 0);
    }

    private double gainAt(Point2D pointer) {
        hands.moveTo(pointer);
        step(1);
        return rig().core().heating() - rig().core().cooling();
    }

    @Test
    void thePointerDoesNothingUntilItReachesALeverAndThenStopsAtTheirEnds() {
        practise(type(), 1, SEED);
        hands.moveTo(onBoard(700, 100));
        hands.moveTo(onBoard(100, 450));
        step(1);
        assertThat(settings()).isEqualTo(Vec.ZERO);

        hands.moveTo(onBoard(362, 447));
        step(1);
        assertThat(settings().y()).isCloseTo(0.5, within(0.01));

        hands.moveTo(onBoard(840, 110));
        step(1);
        assertThat(settings()).isEqualTo(new Vec(1, 1));
        assertThat(lettering("pump-note")).startsWith("At its limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0    | 0   | Core too hot: open the core valve        | Up    | core | with the core too hot
            0.5  | 0.46 | Core too cold: close the core valve      | Down  | core | with the core too cold
            0.3  | 0   | Loop boiling, .*: open the radiator valve | Right | loop | with the loop boiling
            0.05 | 0.6 | Loop iced, .*: close the radiator valve  | Left  | loop | with the loop iced
            """)
    void eachWayOfLosingIsNamedWithItsKeyAndItsGaugeAndAgainOnTheResultCard(
            double core, double radiator, String advice, String key, String gauge, String cause) {
        practise(type(), 5, SEED);
        hands.moveTo(opening(core, radiator));
        Text banner = (Text) node("advice");
        stepUntil(() -> banner.getText().matches(advice));

        assertThat(((Text) node("advice-key").lookup("Text")).getText()).isEqualTo(key);
        assertThat(node("fault").isVisible()).isTrue();
        assertThat(drawn(node("fault")).contains(drawn(node(gauge + "-band")))).isTrue();
        stepUntil(OverlayPhase.RESULT);
        assertThat(words("result")).contains(cause);
    }

    @Test
    void anUntendedCoreShowsItsSurgeAndSaysWhyItFailed() {
        practise(type(), 5, SEED);
        step(1);
        assertThat(node("surge-block").isVisible()).isFalse();
        stepUntil(() -> rig().surge().state() == CoolantView.SurgeState.WARNING);
        assertThat(node("surge-block").isVisible()).isTrue();
        stepUntil(() -> rig().core().spike() > 0.5);
        assertThat(lettering("advice")).isEqualTo("The core is about to fail: open the core valve");

        stepUntil(OverlayPhase.RESULT);
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertThat(words("result")).contains("The core stayed at 95");
    }
}
