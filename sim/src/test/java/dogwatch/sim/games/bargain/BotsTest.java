package dogwatch.sim.games.bargain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.bargain.model.DealId;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The balance profile holds the figures exactly, on 200 seeds. A plain build has too few, and allows for sampling error. */
@Tag("bargain")
class BotsTest {
    private static final Simulation.Summary EXPERT = simulate(Skill.EXPERT, 3);

    private static Simulation.Summary simulate(Skill skill, int difficulty) {
        Simulation.Summary summary =
                Simulation.of(difficulty, List.of(), skill, Trace.SEEDS).run(Trace.GAME);
        assertThat(summary.capsHit()).isZero();
        return summary;
    }

    /** Two standard errors of a rate, or none for the full table. */
    private static double slack(double rate) {
        return Trace.FULL ? 0 : 2 * Math.sqrt(rate * (1 - rate) / Trace.SEEDS);
    }

    @Test
    void skillMatters() {
        Simulation.Summary novice = simulate(Skill.NOVICE, 3);
        Simulation.Summary random = simulate(Skill.RANDOM, 3);
        assertThat(EXPERT.rate(Outcome.SUCCESS)).isBetween(0.4 - slack(0.4), 0.8 + slack(0.8));
        assertThat(novice.rate(Outcome.SUCCESS)).isBetween(0.05 - slack(0.05), 0.3 + slack(0.3));
        assertThat(random.rate(Outcome.FAILURE)).isEqualTo(1);
        assertThat(novice.meanScore()).isStrictlyBetween(random.meanScore(), EXPERT.meanScore());
    }

    @Test
    void idlingLosesWithinSeconds() {
        Simulation.Summary idle = simulate(Skill.IDLE, 1);
        assertThat(idle.rate(Outcome.FAILURE)).isEqualTo(1);
        assertThat(idle.meanSeconds()).isLessThanOrEqualTo(10);
    }

    /** A few seeds can only tell the ends of the scale apart. */
    @Test
    void higherDifficultyIsHarder() {
        List<Integer> levels = Trace.FULL ? List.of(5, 4, 3, 2, 1) : List.of(5, 1);
        for (Skill skill : Trace.FULL ? List.of(Skill.NOVICE, Skill.EXPERT) : List.of(Skill.NOVICE)) {
            assertThat(levels.stream()
                            .map(level -> simulate(skill, level).rate(Outcome.SUCCESS))
                            .toList())
                    .isSorted()
                    .doesNotHaveDuplicates();
        }
    }

    @ParameterizedTest
    @EnumSource(DealId.class)
    @EnabledIfSystemProperty(
            named = "balance.seeds",
            matches = "\\d{3,}",
            disabledReason = "it needs the full count of seeds")
    void noDealHeldFromTheStartDecidesTheRun(DealId deal) {
        long wins = LongStream.rangeClosed(1, Trace.SEEDS)
                .mapToObj(seed -> Match.start(
                                Trace.GAME, Trace.setup(seed, new Player.Computer(Skill.EXPERT), List.of(deal)))
                        .runToEnd())
                .filter(ending -> ending.result().outcome() == Outcome.SUCCESS)
                .count();
        System.out.printf("Holding %s, the expert wins %d of %d%n", deal.id(), wins, Trace.SEEDS);
        assertThat((double) wins / Trace.SEEDS).isCloseTo(EXPERT.rate(Outcome.SUCCESS), within(0.25));
    }
}
