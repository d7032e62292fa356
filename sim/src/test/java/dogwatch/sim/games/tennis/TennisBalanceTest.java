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
import org.junit.jupiter.params.provider.EnumSource;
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
    @CsvSource({
        "3, NOVICE, false",
        "3, NOVICE, true",
        "3, EXPERT, false",
        "3, EXPERT, true",
        "5, EXPERT, false",
        "5, EXPERT, true"
    })
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void equalBotsShareTheWins(int difficulty, Skill skill, boolean doubles) {
        assertThat(wins(difficulty, skill, skill, doubles)).isBetween(0.4, 0.6);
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

    private static double winsAgainstTheUsualVisitors(int difficulty, Skill skill) {
        return Simulation.of(difficulty, List.of(), skill, SEEDS)
                .run(CourtSide.GAME)
                .rate(Outcome.SUCCESS);
    }

    @Test
    void theFourthDifficultyIsWithinANovicesReachAndTestsAnExpert() {
        assertThat(winsAgainstTheUsualVisitors(4, Skill.NOVICE)).isBetween(0.1, 0.4);
        assertThat(winsAgainstTheUsualVisitors(4, Skill.EXPERT)).isBetween(0.55, 0.9);
    }

    @ParameterizedTest
    @CsvSource({"NOVICE, 93, 52, 24", "EXPERT, 200, 148, 110"})
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void theTopThreeDifficultiesAreEvenSteps(Skill skill, long third, long fourth, long fifth) {
        assertThat(IntStream.of(3, 4, 5)
                        .mapToLong(level -> Math.round(SEEDS * winsAgainstTheUsualVisitors(level, skill))))
                .containsExactly(third, fourth, fifth);
    }

    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "EXPERT"})
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void doublesGetHarderToo(Skill skill) {
        assertThat(Stream.of(5, 4, 3)
                        .map(level -> wins(level, skill, Skill.opponentAt(level), true))
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }
}
