package dogwatch.sim.games.tennis;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What whole matches come to. Even rates need the balance profile's 200 seeds, and the rest show on fewer. */
class TennisBalanceTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private static double wins(int difficulty, Skill home, Skill away, boolean doubles) {
        return IntStream.rangeClosed(1, SEEDS)
                        .mapToObj(seed -> new CourtSide(difficulty, seed, doubles)
                                .seating(Seat.FIRST, home)
                                .seating(CourtSide.VISITOR, away))
                        .filter(court -> court.result().outcome() == Outcome.SUCCESS)
                        .count()
                / (double) SEEDS;
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void skillWinsAndMashingAndIdlingLose(boolean doubles) {
        assertThat(wins(3, Skill.EXPERT, Skill.NOVICE, doubles)).isGreaterThanOrEqualTo(0.7);

        assertThat(wins(3, Skill.RANDOM, Skill.NOVICE, doubles)).isLessThanOrEqualTo(0.05);
        assertThat(wins(1, Skill.IDLE, Skill.NOVICE, doubles)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"NOVICE, false", "NOVICE, true", "EXPERT, false", "EXPERT, true"})
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void equalBotsShareTheWins(Skill skill, boolean doubles) {
        assertThat(wins(3, skill, skill, doubles)).isBetween(0.4, 0.6);
    }

    @Test
    void eachDifficultyIsHarderAndNoMatchHitsTheCap() {
        List<Simulation.Summary> hardestFirst = Stream.of(5, 4, 3, 2, 1)
                .map(level ->
                        Simulation.of(level, List.of(), Skill.NOVICE, SEEDS).run(CourtSide.GAME))
                .toList();

        assertThat(hardestFirst).allMatch(summary -> summary.capsHit() == 0);
        assertThat(hardestFirst.stream().map(Simulation.Summary::meanScore).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
