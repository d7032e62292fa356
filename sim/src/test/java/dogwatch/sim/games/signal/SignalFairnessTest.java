package dogwatch.sim.games.signal;

import static dogwatch.sim.games.signal.Receiver.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.HeldKeys;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SignalFairnessTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    @Test
    void noBoardIsWithoutASolutionOrSolvedAtTheStart() {
        for (int seed = 0; seed < 10_000; seed++) {
            Rng rng = new Rng(seed);
            SignalOptions options = GAME.options(1 + seed % 5);
            int falseCarriers = seed % 3;
            DialPair dials = new DialPair(rng.between(0, 100), rng.between(0, 360));
            Spectrum spectrum = new Spectrum(options, falseCarriers, rng.between(1, 1.6), dials, rng);
            DialPair target = spectrum.target();
            DialPair tolerance = options.tolerance();
            assertThat(spectrum.peaks()).hasSize(falseCarriers + 1);
            assertThat(Math.abs(target.frequency() - dials.frequency()))
                    .isGreaterThanOrEqualTo(3 * tolerance.frequency());
            assertThat(DialPair.phaseGap(target.phase(), dials.phase())).isGreaterThanOrEqualTo(3 * tolerance.phase());
            assertThat(staysInReachAndAway(spectrum, dials, tolerance, rng))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    private static boolean staysInReachAndAway(Spectrum spectrum, DialPair dials, DialPair tolerance, Rng rng) {
        for (int tick = 0; tick < Ticks.of(15); tick++) {
            spectrum.tick(dials, rng);
            DialPair target = spectrum.target();
            if (!Numbers.inRange(target.frequency(), 0, 100) || dials.tolerancesFrom(target, tolerance) <= 1) {
                return false;
            }
        }
        return true;
    }

    @Property(tries = 300, seed = "1")
    void theWidestValidTolerancesStillDealACarrier(
            @ForAll long seed,
            @ForAll @DoubleRange(max = 100) double frequency,
            @ForAll @DoubleRange(max = 360) double phase) {
        SignalOptions usual = GAME.options(1);
        SignalOptions wide = new SignalOptions(
                new DialPair(8, 45), usual.drift(), usual.lock(), usual.handicaps(), usual.scoring(), 1);
        DialPair dials = new DialPair(frequency, phase);
        Spectrum spectrum = new Spectrum(wide, 4, 1, dials, new Rng(seed));
        assertThat(dials.tolerancesFrom(spectrum.target(), wide.tolerance())).isGreaterThanOrEqualTo(3);
    }

    @Test
    void theSolutionAndTheMessageDifferBetweenSeeds() {
        List<SignalView> views = IntStream.range(0, 200)
                .mapToObj(seed -> Receiver.at(1, seed, List.of()).view())
                .toList();
        assertThat(views.stream().map(SignalView::message).distinct()).hasSize(SignalOptions.MESSAGES);
        for (SignalView guess : views) {
            assertThat(views.stream()
                            .filter(view -> guess.trace().tolerancesFrom(view.trace(), view.tolerance()) <= 1)
                            .count())
                    .isLessThan(50);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 5, 13, 40})
    void blindSweepingDoesNotWin(double secondsPerSweep) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Receiver receiver = Receiver.at(1, seed, List.of());
            while (!receiver.match().over()) {
                double sweeps = Ticks.toSeconds(receiver.match().tick()) / secondsPerSweep;
                receiver.tune(100 * Math.abs(sweeps % 2 - 1), DialPair.wrap(sweeps * 1000));
                receiver.rest(1);
            }
            assertThat(receiver.finish().outcome()).isEqualTo(Outcome.FAILURE);
        }
    }

    @Test
    void mashingDoesNotWin() {
        assertThat(Simulation.of(1, List.of(), Skill.RANDOM, SEEDS).run(GAME).rate(Outcome.FAILURE))
                .isEqualTo(1);
    }

    @Test
    void theHardestLevelCanBeWonByKeyboard() {
        long wins = IntStream.range(0, SEEDS)
                .filter(SignalFairnessTest::winsByKeyboard)
                .count();
        assertThat((double) wins / SEEDS).isGreaterThanOrEqualTo(0.9);
    }

    private static boolean winsByKeyboard(int seed) {
        Receiver receiver = Receiver.at(5, seed, List.of());
        Bot<SignalView, SignalAction> mind = GAME.bot(Skill.EXPERT, new Rng(seed));
        DialPair start = receiver.view().knobs();
        SignalAction.Tune wanted = new SignalAction.Tune(start.frequency(), start.phase());
        HeldKeys frequency = new HeldKeys(start.frequency(), 45);
        HeldKeys phase = new HeldKeys(start.phase(), 200);
        while (!receiver.match().over()) {
            for (SignalAction action : mind.decide(receiver.view())) {
                wanted = (SignalAction.Tune) action;
            }
            receiver.tune(frequency.towards(wanted.frequency()), DialPair.wrap(phase.towards(wanted.phase())));
            receiver.rest(1);
        }
        return receiver.finish().outcome() == Outcome.SUCCESS;
    }

    @Test
    void redealingChangesTheFutureButNotTheView() {
        Receiver redealt = Receiver.at(3, 1, Modifier.allAt(1));
        Receiver untouched = Receiver.at(3, 1, Modifier.allAt(1));
        assertThat(redealt.match().redealSecrets(Seat.FIRST, new Rng(9))).isTrue();
        assertThat(redealt.view()).isEqualTo(untouched.view());
        redealt.rest(Ticks.of(10));
        untouched.rest(Ticks.of(10));
        assertThat(redealt.view()).isNotEqualTo(untouched.view());
    }

    @ParameterizedTest
    @EnumSource(Skill.class)
    void botMatchesReplayAndHoldNoRefusedMove(Skill skill) {
        Match<SignalOptions, SignalAction, SignalView> match =
                Simulation.of(4, Modifier.allAt(0.5), skill, 1).match(GAME, 0);
        Ending ending = match.runToEnd();
        assertThat(Replay.verify(GAME, match.recording())).isEqualTo(ending);
        Receiver judge = Receiver.plain();
        for (Recording.Entry<SignalAction> entry : match.recording().entries()) {
            if (entry instanceof Recording.Move<SignalAction> move) {
                assertThat(judge.match().act(Seat.FIRST, move.action()).accepted())
                        .isTrue();
            }
        }
    }
}
