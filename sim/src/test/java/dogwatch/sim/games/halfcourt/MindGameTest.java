package dogwatch.sim.games.halfcourt;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A plain build has too few seeds for the exact figures, and allows two standard errors. */
class MindGameTest {
    private static final HalfCourtGame GAME = new HalfCourtGame();
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);
    private static final double SLACK = SEEDS >= 200 ? 0 : 1 / Math.sqrt(SEEDS);

    private static double wins(int difficulty, Skill bot) {
        Simulation.Summary summary =
                Simulation.of(difficulty, List.of(), bot, SEEDS).run(GAME);
        assertThat(summary.capsHit()).isZero();
        return summary.rate(Outcome.SUCCESS);
    }

    @Test
    void skillAndDifficultyDecideMatchesAndTheSideDoesNot() {
        double novice = wins(3, Skill.NOVICE);
        assertThat(wins(3, Skill.EXPERT)).isGreaterThanOrEqualTo(0.7 - SLACK).isGreaterThan(novice);
        assertThat(wins(3, Skill.RANDOM)).isLessThanOrEqualTo(0.05);
        assertThat(wins(1, Skill.IDLE)).isZero();
        assertThat(List.of(novice, wins(5, Skill.EXPERT))).allMatch(rate -> Math.abs(rate - 0.5) <= 0.1 + SLACK);
        List<Integer> levels = SLACK == 0 ? List.of(5, 4, 3, 2, 1) : List.of(5, 1);
        assertThat(levels.stream().map(level -> wins(level, Skill.NOVICE)).toList())
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource(names = {"SHOOT", "PASS", "FAKE_SHOT", "FAKE_PASS", "BLOCK", "LANE", "REBOUND", "SHOVE", "DODGE"})
    void anExpertWithOnlyOneMoveLosesToOneWhoAdapts(Move only) {
        long wins = LongStream.rangeClosed(1, SEEDS)
                .filter(seed -> winsWith(only, seed))
                .count();
        assertThat((double) wins / SEEDS).isLessThan(0.4 + SLACK);
    }

    /** An expert in all else. As a marker it answers every wind-up, as soon as an expert could. */
    private static boolean winsWith(Move only, long seed) {
        var match = Match.start(GAME, Setup.practice(GAME, 5, List.of(), seed, Player.HUMAN));
        Bot<HalfCourtView, HalfCourtAction> expert = GAME.bot(Skill.EXPERT, new Rng(seed).split("bot 0"));
        PlayerRole duty = Stream.of(PlayerRole.values())
                .filter(each -> each.moves().contains(only))
                .findFirst()
                .orElseThrow();
        int reaction = Skill.EXPERT.profile().reactionTicks() + 1;
        while (!match.over()) {
            HalfCourtView view = match.view(Seat.FIRST);
            if (duty == PlayerRole.MARK
                    && view.handler().move() != Move.STAND
                    && view.tick() - view.handler().since() == reaction) {
                match.act(Seat.FIRST, new HalfCourtAction.Make(only));
            }
            for (HalfCourtAction action : expert.decide(view)) {
                boolean swapped = action instanceof HalfCourtAction.Make make
                        && duty.moves().contains(make.move());
                match.act(
                        Seat.FIRST,
                        swapped
                                ? new HalfCourtAction.Make(
                                        duty == PlayerRole.HANDLE ? withBall(only, view.ball()) : only)
                                : action);
            }
            match.step();
        }
        return match.ending().orElseThrow().result().outcome() == Outcome.SUCCESS;
    }

    /** It still takes the ball back, and shoots after its one fake or pass. */
    private static Move withBall(Move only, Possession ball) {
        if (!ball.cleared()) {
            return Move.PASS;
        }
        boolean done = only.fake() ? ball.fakes() > 0 : ball.post() == CourtSpot.CENTRE;
        return done ? Move.SHOOT : only;
    }
}
