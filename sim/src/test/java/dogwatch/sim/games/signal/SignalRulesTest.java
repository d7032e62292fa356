package dogwatch.sim.games.signal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Medal;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignalRulesTest {
    private static final int LOCK = Ticks.of(6);
    private static final double OPPOSITE = 180;

    private final Receiver receiver = Receiver.plain();

    @Test
    void threeLocksSucceedAndEachDecodesAThird() {
        for (int carrier = 1; carrier <= 3; carrier++) {
            receiver.follow(LOCK - 1);
            assertThat(receiver.view().locked()).isEqualTo(carrier - 1);
            receiver.follow(1);
            assertThat(receiver.view().locked()).isEqualTo(carrier);
            assertThat(receiver.view().decoded()).isEqualTo(carrier / 3.0);
        }
        assertThat(receiver.finish())
                .isEqualTo(Result.of(Outcome.SUCCESS, 1000, Message.of("signal_tuning.reason.all_locked", 18)));
    }

    @Test
    void lockDrainsAtHalfSpeedButDecodedTextStays() {
        receiver.follow(LOCK / 2);
        receiver.followOff(LOCK / 2, OPPOSITE);
        assertThat(receiver.view().meter().lock()).isEqualTo(0.25);
        assertThat(receiver.view().decoded()).isEqualTo(0.5 / 3);
    }

    @Test
    void twoLocksArePartialAndCostTheSensors() {
        receiver.follow(2 * LOCK);
        Result result = receiver.finish();
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(result.reason().key()).isEqualTo("signal_tuning.reason.two_locked");
        assertThat(result.nearMiss()).isNull();
        assertThat(result.sideEffects()).singleElement().satisfies(effect -> {
            assertThat(effect.target()).isEqualTo("sensors");
            assertThat(effect.value()).isEqualTo(-3);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "1080, SUCCESS, all_locked,",
        "1079, PARTIAL, two_locked, third_carrier",
        "720, PARTIAL, two_locked,",
        "719, FAILURE, one_locked, second_carrier",
        "359, FAILURE, none_locked,"
    })
    void theLastTickCountsAndALossNeverCountsAsAWin(int ticks, Outcome outcome, String reason, String nearMiss) {
        receiver.rest(receiver.match().setup().timeLimitTicks() - ticks);
        receiver.follow(ticks);
        Result result = receiver.match().ending().orElseThrow().result();
        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.reason().key()).isEqualTo("signal_tuning.reason." + reason);
        assertThat(result.nearMiss())
                .isEqualTo(nearMiss == null ? null : Message.of("signal_tuning.near." + nearMiss, 99));
    }

    @Test
    void inputOnTheLastTickCounts() {
        receiver.rest(receiver.match().setup().timeLimitTicks() - 3 * LOCK);
        receiver.follow(3 * LOCK - 1);
        receiver.followOff(1, OPPOSITE);
        assertThat(receiver.finish().outcome()).isEqualTo(Outcome.PARTIAL);
    }

    @Test
    void abortEarnsNothing() {
        receiver.follow(2 * LOCK);
        receiver.match().abort();
        assertThat(receiver.finish()).isEqualTo(Result.aborted());
    }

    @Test
    void slowOrOffCentreRunsMissGold() {
        receiver.rest(Ticks.of(7));
        receiver.follow(3 * LOCK);
        Receiver loose = Receiver.plain();
        loose.followOff(3 * LOCK, 20);
        assertThat(Medal.earnedBy(receiver.finish().score())).contains(Medal.SILVER);
        assertThat(Medal.earnedBy(loose.finish().score())).contains(Medal.SILVER);
    }

    @Test
    void phaseWraps() {
        receiver.tune(10, 360);
        assertThat(receiver.view().knobs().phase()).isZero();
        assertThat(DialPair.phaseGap(355, 5)).isEqualTo(10);
    }

    @Property(tries = 300, seed = "1")
    void theMeterIsGreenExactlyWithinTheDrawnTolerance(
            @ForAll long seed,
            @ForAll @DoubleRange(min = -9, max = 9) double frequencyOff,
            @ForAll @DoubleRange(min = -45, max = 45) double phaseOff) {
        Receiver tuned = Receiver.at(3, seed, List.of());
        DialPair trace = tuned.view().trace();
        tuned.tune(trace.frequency() + frequencyOff, DialPair.wrap(trace.phase() + phaseOff));
        tuned.rest(1);
        SignalView view = tuned.view();
        boolean within = view.dials().tolerancesFrom(view.trace(), view.tolerance()) <= 1;
        assertThat(view.meter().green()).isEqualTo(within);
        assertThat(view.meter().strength() >= SignalView.Meter.GREEN_FROM).isEqualTo(within);
        assertThat(view.meter().lock() > 0).isEqualTo(within);
    }

    @Test
    void illegalActionsAreRefusedAndChangeNothing() {
        String before = receiver.match().digest();
        assertThat(Receiver.GAME.illegalActions(receiver.view()))
                .isNotEmpty()
                .noneMatch(action -> receiver.match().act(Seat.FIRST, action).accepted());
        assertThat(receiver.match().digest()).isEqualTo(before);
    }

    @Test
    void editedOptionsAreRefusedByName() {
        assertThatThrownBy(() -> new SignalOptions.Lock(Double.NaN, 0.5, 1)).hasMessageContaining("lock seconds");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0.25, 2", "0.5, 2", "0.75, 3", "1, 3"})
    void jammingAddsFalseCarriers(double intensity, int peaks) {
        assertThat(Receiver.under(ModifierType.JAMMING, intensity).view().peaks())
                .hasSize(peaks);
    }

    @Test
    void aFalseCarrierGivesNoSignalAndIsSoonExposed() {
        int exposed = 0;
        for (int index = 0; index < 3; index++) {
            Receiver jammed = Receiver.under(ModifierType.JAMMING, 1);
            jammed.tune(jammed.view().peaks().get(index).frequency(), 0);
            jammed.rest(1);
            jammed.follow(Ticks.of(0.6) - 2);
            SignalView probing = jammed.view();
            assertThat(probing.peaks()).noneMatch(SignalView.Peak::exposed);
            jammed.follow(1);
            boolean fake = jammed.view().peaks().get(index).exposed();
            assertThat(probing.meter().strength() == 0).isEqualTo(fake);
            assertThat(probing.meter().green()).isEqualTo(!fake);
            exposed += fake ? 1 : 0;
        }
        assertThat(exposed).isEqualTo(2);
    }

    @Test
    void lowPowerDelaysTheMeterButNotTheLock() {
        Receiver dim = Receiver.under(ModifierType.LOW_POWER, 1);
        dim.follow(Ticks.of(0.4));
        assertThat(dim.view().meter()).isEqualTo(new SignalView.Meter(0, false, 0));
        dim.follow(1);
        assertThat(dim.view().meter().green()).isTrue();
        dim.follow(LOCK - Ticks.of(0.4) - 1);
        assertThat(dim.view().locked()).isEqualTo(1);
    }

    @Test
    void damageDelaysTheDials() {
        Receiver damaged = Receiver.under(ModifierType.DAMAGE, 1);
        DialPair start = damaged.view().dials();
        damaged.tune(10, 20);
        damaged.rest(Ticks.of(0.25));
        assertThat(damaged.view().knobs()).isEqualTo(new DialPair(10, 20));
        assertThat(damaged.view().dials()).isEqualTo(start);
        damaged.rest(1);
        assertThat(damaged.view().dials()).isEqualTo(new DialPair(10, 20));
    }

    @ParameterizedTest
    @CsvSource({"0, 1.7, 6.8", "1, 2.72, 10.88"})
    void stressSpeedsTheDrift(double intensity, double frequency, double phase) {
        Receiver stressed = Receiver.under(ModifierType.STRESS, intensity);
        DialPair before = stressed.view().trace();
        stressed.rest(Ticks.of(1));
        DialPair after = stressed.view().trace();
        assertThat(Math.abs(after.frequency() - before.frequency())).isCloseTo(frequency, within(1e-9));
        assertThat(DialPair.phaseGap(after.phase(), before.phase())).isCloseTo(phase, within(1e-9));
    }

    @Test
    void glitchShakesTheTraceButNotTheCarrier() {
        Receiver noisy = Receiver.under(ModifierType.GLITCH, 1);
        double worst = 0;
        for (int tick = 0; tick < LOCK; tick++) {
            noisy.rest(1);
            receiver.rest(1);
            assertThat(noisy.view().peaks()).isEqualTo(receiver.view().peaks());
            worst = Math.max(
                    worst,
                    DialPair.phaseGap(
                            noisy.view().trace().phase(),
                            receiver.view().trace().phase()));
        }
        assertThat(worst)
                .isBetween(noisy.view().noiseDegrees() / 2, noisy.view().noiseDegrees())
                .isPositive();
    }
}
