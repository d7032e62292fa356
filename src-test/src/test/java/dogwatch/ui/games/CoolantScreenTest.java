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

    @Test
    void isWonByKeepingThePointerNearTheHeatLine() {
        practise(type(), 3, SEED);
        step(1);
        Bounds corner = drawn(node("valve-handle"));
        while (!match().over()) {
            double tooHot = drawn(node("green-band")).getCenterY()
                    - drawn(node("core-marker")).getCenterY();
            double y = drawn(node("heat-line")).getCenterY() - 2 * tooHot;
            double vent = Math.max(0, corner.getCenterY() - y + rig().loop().temperature() - 50);
            hands.moveTo(new Point2D(corner.getCenterX() + vent + 1, y));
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
        Bounds band = drawn(node("green-band"));
        Node marker = node("core-marker");
        hands.moveTo(overScales(20, -70));

        stepUntil(() -> rig().core().inGreen());
        assertThat(drawn(marker).getCenterY()).isCloseTo(band.getMinY(), within(MARGIN));
        stepUntil(() -> !rig().core().inGreen());
        assertThat(drawn(marker).getCenterY()).isCloseTo(band.getMaxY(), within(MARGIN));
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, 0", "1920, 1080, 1"})
    void pointingAtTheHeatLineBalancesTheCore(int width, int height, double lowPower) {
        resize(width, height);
        practise(type(), 1, SEED, Modifier.drill(ModifierType.LOW_POWER, lowPower));
        step(Ticks.of(4));
        Bounds line = drawn(node("heat-line"));

        assertThat(gainAt(line, 0)).isCloseTo(0, within(0.15));
        assertThat(drawn(node("valve-handle")).getCenterY()).isCloseTo(line.getCenterY(), within(MARGIN));
        assertThat(gainAt(line, 8)).isGreaterThan(0.2);
        assertThat(gainAt(line, -8)).isLessThan(-0.2);
    }

    private double gainAt(Bounds line, double below) {
        hands.moveTo(new Point2D(line.getMinX() + 20, line.getCenterY() + below));
        step(1);
        return rig().core().heating() - rig().core().cooling();
    }

    @Test
    void thePointerDoesNothingUntilItReachesThePadAndThenStopsAtItsEdges() {
        practise(type(), 1, SEED);
        hands.moveTo(onBoard(700, 100));
        step(1);
        assertThat(settings()).isEqualTo(Vec.ZERO);

        hands.moveTo(overScales(0, 0));
        hands.moveTo(onBoard(710, 110));
        step(1);
        assertThat(settings()).isEqualTo(new Vec(1, 1));
    }

    @Test
    void anUntendedCoreAsksForCoolingShowsItsSurgeAndSaysWhyItFailed() {
        practise(type(), 5, SEED);
        step(1);
        assertThat(lettering("advice")).isEqualTo("Too hot: up the track");
        assertThat(node("surge-block").isVisible()).isFalse();
        stepUntil(() -> rig().surge().state() == CoolantView.SurgeState.WARNING);
        assertThat(node("surge-block").isVisible()).isTrue();

        stepUntil(OverlayPhase.RESULT);
        assertThat(heard.take()).contains(Sounds.ERROR);
        assertThat(words("result")).contains("The core stayed at 95");
    }
}
