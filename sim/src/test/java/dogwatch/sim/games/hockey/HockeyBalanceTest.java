package dogwatch.sim.games.hockey;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.games.hockey.HockeyBot.Plan;
import dogwatch.sim.games.hockey.HockeyView.What;
import dogwatch.sim.offwatch.cup.Club;
import dogwatch.sim.offwatch.cup.Skater;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What whole matches come to. Rates need the balance profile's 200 seeds; a plain build checks the large effects on a few. */
class HockeyBalanceTest {
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);
    private static final int FEW = SEEDS / 10;
    private static final Skater MIDDLING = new Skater("Middling", Skater.Role.DEFENCE, 5, 5, 5);

    private static Simulation.Summary simulate(int difficulty, Skill bot, Skill opponent, int runs) {
        Simulation.Summary summary = new Simulation(difficulty, List.of(), bot, opponent, 1, runs).run(RinkSide.GAME);
        assertThat(summary.capsHit()).isZero();
        return summary;
    }

    private static double wins(int difficulty, Skill bot) {
        return simulate(difficulty, bot, Skill.opponentAt(difficulty), SEEDS).rate(Outcome.SUCCESS);
    }

    /** By how many the home side leads in something, over a few matches between experts. */
    private static int lead(Skater home, Skater away, Plan plan, What what) {
        return IntStream.rangeClosed(1, FEW)
                .mapToObj(seed -> new RinkSide(RinkSide.between(home, away), seed)
                        .experts(plan, plan)
                        .playedOut())
                .mapToInt(rink -> rink.count(what, TwoASide.HOME) - rink.count(what, TwoASide.AWAY))
                .sum();
    }

    @Test
    void betterBotsScoreMore() {
        assertThat(Stream.of(Skill.values())
                        .map(skill -> simulate(3, skill, Skill.NOVICE, FEW).meanScore())
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void skatingScoresHittingFloorsAndToughnessWinsFights() {
        assertThat(lead(new Skater("Fast", Skater.Role.FORWARD, 9, 5, 5), MIDDLING, Plan.SCORE, What.GOAL))
                .isPositive();
        assertThat(lead(new Skater("Heavy", Skater.Role.DEFENCE, 5, 9, 5), MIDDLING, Plan.FIGHT_FIRST, What.KNOCKDOWN))
                .isNegative();
        assertThat(lead(new Skater("Tough", Skater.Role.ENFORCER, 5, 5, 9), MIDDLING, Plan.FIGHT_FIRST, What.EJECTED))
                .isNegative();
    }

    @Test
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void eachClassHasTheBetterOfAnotherAtItsOwnGame() {
        List<Skater> crew = Club.WATCHDOGS.roster();
        Skater forward = crew.get(0);
        Skater defence = crew.get(3);

        assertThat(lead(forward, defence, Plan.SCORE, What.GOAL)).isPositive();
        assertThat(lead(defence, forward, Plan.FIGHT_FIRST, What.KNOCKDOWN)).isNegative();
        assertThat(lead(crew.get(4), defence, Plan.FIGHT_FIRST, What.EJECTED)).isNegative();
    }

    @Test
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void skillWinsAndEachDifficultyIsHarder() {
        assertThat(wins(3, Skill.EXPERT)).isGreaterThanOrEqualTo(0.7);
        assertThat(wins(3, Skill.RANDOM)).isLessThanOrEqualTo(0.05);
        assertThat(wins(3, Skill.IDLE)).isZero();
        assertThat(Stream.of(5, 4, 3, 2, 1)
                        .map(level -> wins(level, Skill.NOVICE))
                        .toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"NOVICE", "EXPERT"})
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void equalBotsShareTheWins(Skill skill) {
        assertThat(simulate(3, skill, skill, SEEDS).rate(Outcome.SUCCESS)).isBetween(0.4, 0.6);
    }

    @Test
    @EnabledIfSystemProperty(named = "balance.seeds", matches = "200")
    void fightingFirstIsAViablePlanButNotASureOneAndScoresAreBelievable() {
        List<HockeyView> ends = IntStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> new RinkSide(RinkSide.GAME.options(3), seed)
                        .experts(Plan.FIGHT_FIRST, Plan.SCORE)
                        .playedOut()
                        .view())
                .toList();

        assertThat(ends.stream().filter(end -> end.goals(0) > end.goals(1)).count() / (double) SEEDS)
                .isBetween(0.4, 0.75);
        assertThat(ends)
                .allSatisfy(end -> assertThat(end.goals(0) + end.goals(1)).isBetween(1, 22));
    }
}
