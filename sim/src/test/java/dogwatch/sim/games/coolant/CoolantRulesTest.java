package dogwatch.sim.games.coolant;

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
import dogwatch.sim.games.coolant.CoolantView.LoopState;
import dogwatch.sim.games.coolant.CoolantView.SurgeState;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoolantRulesTest {
    private static final Offset<Double> EXACTLY = within(1e-6);
    private static final int HALF_SECOND = Ticks.of(0.5);
    private static final double WARM = 62;

    private final Reactor reactor = Reactor.plain();

    @Test
    void theCoreStartsAtSeventyWithTwoSecondsOfGrace() {
        reactor.open(0, 0, Ticks.of(2));
        assertThat(reactor.core()).isEqualTo(70);
        reactor.open(0, 0, 1);
        assertThat(reactor.core()).isGreaterThan(70);
    }

    @Test
    void thePrimaryCoolsTheCoreAndHeatsTheLoopAndTheSecondaryVentsIt() {
        reactor.open(1, 0, HALF_SECOND);
        assertThat(reactor.core()).isCloseTo(58, EXACTLY);
        assertThat(reactor.loop()).isCloseTo(65, EXACTLY);
        reactor.open(0, 1, HALF_SECOND);
        assertThat(reactor.core()).isCloseTo(58, EXACTLY);
        assertThat(reactor.loop()).isCloseTo(32.5, EXACTLY);
    }

    @Test
    void bothValvesShareOnePump() {
        reactor.open(1, 1, HALF_SECOND);
        assertThat(reactor.core()).isCloseTo(64, EXACTLY);
        assertThat(new Valves(0.3, 0.4).flows()).isEqualTo(new Valves(0.3, 0.4));
    }

    @ParameterizedTest
    @CsvSource({"1, 0, BOILING", "0, 1, ICING"})
    void aLoopOutOfItsBandChokesThePrimary(double primary, double secondary, LoopState state) {
        reactor.open(primary, secondary, Ticks.of(1.5));
        assertThat(reactor.view().loop().state()).isEqualTo(state);
        reactor.open(1, 0, 1);
        assertThat(reactor.view().core().cooling()).isLessThan(12);
    }

    @Test
    void aHotCoreMakesExtraHeat() {
        reactor.open(0, 0, Ticks.of(2));
        assertThat(reactor.view().core().heating()).isCloseTo(20 * 0.16, EXACTLY);
    }

    @Test
    void theForecastComesTrue() {
        reactor.hold(50, view -> view.graceSeconds() == 0);
        for (double promised : reactor.view().forecast()) {
            assertThat(reactor.view().forecast().get(0)).isEqualTo(promised);
            reactor.open(0.2, 0.25, Ticks.of(CoolantView.FORECAST_STEP_SECONDS));
        }
    }

    @ParameterizedTest
    @CsvSource({"JAMMING, 0, 1, 4", "JAMMING, 1, 0.3, 4", "STRESS, 1, 1, 5.2"})
    void aSurgeWarnsAndThenHeatsForTwoSeconds(ModifierType type, double intensity, double warning, double heat) {
        Reactor surging = Reactor.under(type, intensity);
        surging.hold(45, view -> view.surge().state() == SurgeState.WARNING);
        int warned = surging.match().tick();
        surging.hold(45, view -> view.surge().state() == SurgeState.SURGING);
        int started = surging.match().tick();
        CoolantView during = surging.view();
        surging.hold(45, view -> view.surge().state() != SurgeState.SURGING);
        assertThat(started - warned).isEqualTo(Ticks.of(warning));
        assertThat(surging.match().tick() - started).isEqualTo(Ticks.of(2));
        assertThat(during.core().heating() - during.forecast().get(0)).isCloseTo(heat, EXACTLY);
        assertThat(during.surge().count()).isEqualTo(1);
    }

    @Test
    void lowPowerWeakensThePump() {
        Reactor weak = Reactor.under(ModifierType.LOW_POWER, 1);
        weak.open(1, 0, HALF_SECOND);
        assertThat(weak.core()).isCloseTo(70 - 12 * 0.8, EXACTLY);
    }

    @Test
    void damageDelaysTheValves() {
        Reactor damaged = Reactor.under(ModifierType.DAMAGE, 1);
        damaged.open(1, 0, Ticks.of(0.4));
        assertThat(damaged.view().levers()).isEqualTo(new Valves(1, 0));
        assertThat(damaged.core()).isEqualTo(70);
        damaged.open(1, 0, 1);
        assertThat(damaged.core()).isLessThan(70);
    }

    @Test
    void glitchShakesTheGaugesButNotTheCount() {
        Reactor shaky = Reactor.under(ModifierType.GLITCH, 1);
        double worstCore = 0;
        double worstLoop = 0;
        for (int tick = 0; tick < Ticks.of(4); tick++) {
            shaky.open(0.4, 0.4, 1);
            reactor.open(0.4, 0.4, 1);
            assertThat(shaky.view().core().inGreen())
                    .isEqualTo(reactor.view().core().inGreen());
            worstCore = Math.max(worstCore, Math.abs(shaky.core() - reactor.core()));
            worstLoop = Math.max(worstLoop, Math.abs(shaky.loop() - reactor.loop()));
        }
        assertThat(List.of(worstCore, worstLoop)).allMatch(worst -> worst > 2 && worst <= 4);
        assertThat(shaky.view().progress()).isEqualTo(reactor.view().progress());
    }

    @Property(tries = 30, seed = "1")
    void greenTimeCountsExactlyInsideTheDrawnBand(
            @ForAll long seed, @ForAll @DoubleRange(min = 0.2, max = 1) double primary) {
        Reactor run = Reactor.at(3, seed, List.of());
        for (int tick = 0; tick < Ticks.of(6); tick++) {
            double before = run.view().progress().greenSeconds();
            run.open(primary, 0.4, 1);
            CoolantView view = run.view();
            assertThat(view.progress().greenSeconds() > before)
                    .isEqualTo(view.core().green().holds(view.core().temperature()))
                    .isEqualTo(view.core().inGreen());
        }
    }

    @Test
    void aSteadyRunEarnsGoldAndOneAtTheBandsEdgeDoesNot() {
        Result steady = reactor.holdToTheEnd(50);
        assertThat(steady.reason().key()).isEqualTo("coolant_balance.reason.stabilised");
        assertThat(steady.sideEffects()).isEmpty();
        assertThat(Medal.earnedBy(steady.score())).contains(Medal.GOLD);
        assertThat(Medal.earnedBy(Reactor.plain().holdToTheEnd(55).score())).contains(Medal.BRONZE);
    }

    @Test
    void halfTheGreenTimeIsPartialAndStrainsTheReactor() {
        reactor.hold(50, view -> view.progress().greenSeconds() >= 17);
        Result result = reactor.holdToTheEnd(WARM);
        assertThat(result.outcome()).isEqualTo(Outcome.PARTIAL);
        assertThat(result.reason().toString()).contains("coolant_balance.reason.elevated", "cause.too_hot");
        assertThat(result.nearMiss()).isNull();
        assertThat(result.sideEffects()).singleElement().satisfies(effect -> {
            assertThat(effect.target()).isEqualTo("reactor");
            assertThat(effect.value()).isEqualTo(-3);
        });
    }

    @ParameterizedTest
    @CsvSource({"1980, SUCCESS,", "1979, PARTIAL, success", "990, PARTIAL,", "989, FAILURE, partial", "0, FAILURE,"})
    void greenTimeIsGradedToTheTick(int ticks, Outcome outcome, String nearMiss) {
        CoolantGrader tally =
                new CoolantGrader(Reactor.GAME.options(3), Reactor.GAME.info().rulesVersion());
        IntStream.range(0, ticks).forEach(tick -> tally.count(50, CoolantView.LoopState.WORKING));
        assertThat(tally.grade().outcome()).isEqualTo(outcome);
        assertThat(tally.grade().nearMiss())
                .isEqualTo(nearMiss == null ? null : Message.of("coolant_balance.near." + nearMiss, 1));
    }

    @Test
    void aSpikeNeverCountsAsAWinWhateverTheGreenTime() {
        Reactor spiking = Reactor.at(1, 1, List.of());
        spiking.hold(50, view -> view.progress().greenSeconds() >= 20);
        spiking.open(0, 0, 1);
        Result result = spiking.finish();
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.reason().mentions(Message.of("coolant_balance.reason.spike", 95, 2)))
                .isTrue();
    }

    @Test
    void aLossNamesTheCauseThatCostTheMostTimeExceptUnderTheFirstRules() {
        CoolantGrader present =
                new CoolantGrader(Reactor.GAME.options(3), Reactor.GAME.info().rulesVersion());
        CoolantGrader first = new CoolantGrader(Reactor.GAME.options(3), 1);
        for (CoolantGrader tally : List.of(present, first)) {
            IntStream.range(0, 180).forEach(tick -> tally.count(70, CoolantView.LoopState.BOILING));
            IntStream.range(0, 120).forEach(tick -> tally.count(30, CoolantView.LoopState.BOILING));
        }
        assertThat(present.grade().reason().mentions(Message.of("coolant_balance.cause.loop_boiling", 3)))
                .isTrue();
        assertThat(first.grade().reason().key()).isEqualTo("coolant_balance.reason.too_little_green");
    }

    @Test
    void aSpikeMustLastTwoSecondsInARow() {
        CoolantGrader tally =
                new CoolantGrader(Reactor.GAME.options(3), Reactor.GAME.info().rulesVersion());
        IntStream.range(0, 119).forEach(tick -> tally.count(95, CoolantView.LoopState.WORKING));
        tally.count(94.9, CoolantView.LoopState.WORKING);
        IntStream.range(0, 119).forEach(tick -> tally.count(95, CoolantView.LoopState.WORKING));
        assertThat(tally.decided()).isFalse();
        tally.count(95, CoolantView.LoopState.WORKING);
        assertThat(tally.decided()).isTrue();
    }

    @Test
    void inputOnTheLastTickCounts() {
        Reactor late = Reactor.plain();
        for (Reactor run : List.of(reactor, late)) {
            int lastTick = run.match().setup().timeLimitTicks() - 1;
            run.hold(56.01, view -> run.match().tick() == lastTick);
        }
        double before = late.view().progress().greenSeconds();
        reactor.open(0, 0, 1);
        late.open(1, 0, 1);
        assertThat(late.match().over()).isTrue();
        assertThat(reactor.view().progress().greenSeconds()).isEqualTo(before);
        assertThat(late.view().progress().greenSeconds()).isCloseTo(before + Ticks.SECONDS, EXACTLY);
    }

    @Test
    void abortEarnsNothing() {
        reactor.hold(50, view -> view.progress().greenSeconds() >= 20);
        reactor.match().abort();
        assertThat(reactor.finish()).isEqualTo(Result.aborted());
    }

    @Test
    void illegalActionsAreRefusedAndChangeNothing() {
        String before = reactor.match().digest();
        assertThat(Reactor.GAME.illegalActions(reactor.view()))
                .isNotEmpty()
                .noneMatch(action -> reactor.match().act(Seat.FIRST, action).accepted());
        assertThat(reactor.match().digest()).isEqualTo(before);
    }

    @Test
    void editedOptionsAreRefusedByName() {
        assertThatThrownBy(() -> new CoolantOptions.Surges(4, 2, 1, 0.25, 1)).hasMessageContaining("gapSeconds");
    }
}
