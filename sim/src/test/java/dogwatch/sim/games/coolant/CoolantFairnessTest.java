package dogwatch.sim.games.coolant;

import static dogwatch.sim.games.coolant.Reactor.GAME;
import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Replay;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.HeldKeys;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CoolantFairnessTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    /** The best of many settings is lucky on a handful of seeds, so that test takes at least this many. */
    private static final int FIXED_SEEDS = Math.max(SEEDS, 100);

    /** Closest together where cooling matches the mean load, which is where a fixed setting has a chance. */
    private static final double[] PRIMARIES = {0, 0.2, 0.24, 0.28, 0.32, 0.36, 0.4, 0.5, 0.7, 1};

    private static final double[] SECONDARIES = {0, 0.13, 0.16, 0.19, 0.22, 0.25, 0.3, 1};

    @Test
    void noBoardIsWithoutASolutionOrSolvedAtTheStart() {
        for (int seed = 0; seed < 10_000; seed++) {
            double intensity = (seed % 3) / 2.0;
            Setup<CoolantOptions> setup =
                    Setup.practice(GAME, 1 + seed % 5, Modifier.allAt(intensity), seed, Player.HUMAN);
            assertThat(setup.options()
                            .goal()
                            .green()
                            .holds(setup.options().core().start()))
                    .isFalse();
            assertThat(pumpCanHold(setup, 1 - 0.2 * intensity))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    /** Steers the plant itself, without lag or jitter, which are the player's to allow for. */
    private static boolean pumpCanHold(Setup<CoolantOptions> setup, double pumpStrength) {
        Rng board = new Rng(setup.seed()).split("board");
        LoadCurve load = new LoadCurve(setup.options().load(), board.split("load"));
        SurgeClock surges = new SurgeClock(setup, board.split("surges"));
        HeatModel plant = new HeatModel(setup.options(), pumpStrength);
        CoolantGrader tally = new CoolantGrader(setup.options(), setup.rulesVersion());
        for (int tick = 0; tick < setup.timeLimitTicks() && !tally.decided(); tick++) {
            double heating = load.graceSeconds() > 0 ? 0 : load.load() + surges.heat() + plant.runaway();
            plant.tick(
                    heating,
                    Reactor.steering(heating, plant.core() - 48, plant.loop() - 40, plant.pump(), plant.efficiency()));
            tally.count(plant.core(), plant.loopState());
            load.tick();
            surges.tick();
        }
        return tally.grade().outcome() == Outcome.SUCCESS;
    }

    @Test
    void theLoadDiffersBetweenSeedsAndSwingsFromLightToHeavy() {
        assertThat(IntStream.range(0, 50)
                        .mapToObj(seed -> Reactor.at(3, seed, List.of()).view().forecast()))
                .doesNotHaveDuplicates();
        LoadCurve curve = new LoadCurve(GAME.options(3).load(), new Rng(1));
        DoubleSummaryStatistics loads = new DoubleSummaryStatistics();
        for (int tick = 0; tick < Ticks.of(40); tick++) {
            curve.tick();
            if (tick > Ticks.of(4)) {
                loads.accept(curve.load());
            }
        }
        assertThat(loads.getMin()).isBetween(1.0, 2.0);
        assertThat(loads.getMax()).isBetween(6.0, 7.0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    @Tag("slow")
    void noFixedValveSettingSucceedsInOverFifteenPercent(int difficulty) {
        for (double primary : PRIMARIES) {
            for (double secondary : SECONDARIES) {
                double rate = successRate(FIXED_SEEDS, seed -> {
                    Reactor reactor = Reactor.at(difficulty, seed, List.of());
                    reactor.open(primary, secondary, 0);
                    return reactor.finish();
                });
                assertThat(rate)
                        .as("primary %s, secondary %s", primary, secondary)
                        .isLessThanOrEqualTo(0.15);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.16, 0.2, 0.24, 0.28, 0.5, 1})
    void anExpertWhoLeavesTheSecondaryAloneMostlyLoses(double secondary) {
        assertThat(successRate(SEEDS, seed -> playThrough(3, seed, wanted -> new Valves(wanted.primary(), secondary))))
                .isLessThan(0.5);
    }

    @Test
    void theHardestLevelCanBeWonByKeyboard() {
        double rate = successRate(SEEDS, seed -> {
            HeldKeys primary = new HeldKeys(0, 0.9);
            HeldKeys secondary = new HeldKeys(0, 0.9);
            return playThrough(
                    5,
                    seed,
                    wanted -> new Valves(
                            Numbers.clamp(primary.towards(wanted.primary()), 0, 1),
                            Numbers.clamp(secondary.towards(wanted.secondary()), 0, 1)));
        });
        assertThat(rate).isGreaterThanOrEqualTo(0.9);
    }

    /** The expert chooses the settings, and the controls decide what becomes of them. */
    private static Result playThrough(int difficulty, int seed, UnaryOperator<Valves> controls) {
        Reactor reactor = Reactor.at(difficulty, seed, List.of());
        Bot<CoolantView, CoolantAction> mind = GAME.bot(Skill.EXPERT, new Rng(seed));
        Valves wanted = Valves.SHUT;
        while (!reactor.match().over()) {
            for (CoolantAction action : mind.decide(reactor.view())) {
                CoolantAction.SetValves set = (CoolantAction.SetValves) action;
                wanted = new Valves(set.primary(), set.secondary());
            }
            Valves actual = controls.apply(wanted);
            reactor.open(actual.primary(), actual.secondary(), 1);
        }
        return reactor.finish();
    }

    @Test
    void mashingDoesNotWin() {
        assertThat(Simulation.of(1, List.of(), Skill.RANDOM, SEEDS).run(GAME).rate(Outcome.SUCCESS))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 9.5})
    void blindSweepingDoesNotWin(double secondsPerSweep) {
        double rate = successRate(SEEDS, seed -> {
            Reactor reactor = Reactor.at(3, seed, List.of());
            while (!reactor.match().over()) {
                double sweep = Math.abs((Ticks.toSeconds(reactor.match().tick()) / secondsPerSweep) % 2 - 1);
                reactor.open(0.45 * sweep, 0.42 * sweep, 1);
            }
            return reactor.finish();
        });
        assertThat(rate).isLessThanOrEqualTo(0.15);
    }

    private static double successRate(int seeds, IntFunction<Result> play) {
        return (double) IntStream.rangeClosed(1, seeds)
                        .mapToObj(play)
                        .filter(result -> result.outcome() == Outcome.SUCCESS)
                        .count()
                / seeds;
    }

    @Test
    void redealingChangesTheFutureButNotTheView() {
        Reactor redealt = Reactor.plain();
        Reactor untouched = Reactor.plain();
        assertThat(redealt.match().redealSecrets(Seat.FIRST, new Rng(9))).isTrue();
        assertThat(redealt.view()).isEqualTo(untouched.view());
        redealt.hold(50, view -> view.surge().count() == 1);
        untouched.hold(50, view -> view.surge().count() == 1);
        assertThat(redealt.match().tick()).isNotEqualTo(untouched.match().tick());
    }

    @ParameterizedTest
    @EnumSource(Skill.class)
    void botMatchesReplayAndHoldNoRefusedMove(Skill skill) {
        Match<CoolantOptions, CoolantAction, CoolantView> match =
                Simulation.of(4, Modifier.allAt(0.5), skill, 1).match(GAME, 0);
        Ending ending = match.runToEnd();
        assertThat(Replay.verify(GAME, match.recording())).isEqualTo(ending);
        Reactor judge = Reactor.plain();
        for (Recording.Entry<CoolantAction> entry : match.recording().entries()) {
            if (entry instanceof Recording.Move<CoolantAction> move) {
                assertThat(judge.match().act(Seat.FIRST, move.action()).accepted())
                        .isTrue();
            }
        }
    }
}
