package dogwatch.sim.games.shove;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShovePlayTest {
    private static final ShoveGame GAME = new ShoveGame();
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private static Match<ShoveOptions, ShoveAction, ShoveView> sit(
            Player first, Player second, long seed, int... purses) {
        ActivityInput evening = new ActivityInput.Lounge(
                IntStream.of(purses)
                        .mapToObj(purse -> new LoungePlayer(purse, 0))
                        .toList(),
                List.of());
        Setup<ShoveOptions> usual = Setup.practice(GAME, 3, List.of(), seed, first);
        return Match.start(
                GAME, new Setup<>(usual.context(), seed, 1, List.of(first, second), GAME.options(3, evening)));
    }

    private static Match<ShoveOptions, ShoveAction, ShoveView> alone(int purse) {
        return sit(Player.HUMAN, new Player.Computer(Skill.NOVICE), 1, purse);
    }

    private static List<Integer> credits(Match<?, ?, ShoveView> match) {
        return GAME.yieldOf(match.view(Seat.FIRST)).credits();
    }

    private static Verdict refused(String key, Object... args) {
        return new Verdict.Refused(Message.of(key, args));
    }

    private static Verdict wager(Match<?, ShoveAction, ?> match, int credits) {
        return match.act(Seat.FIRST, new ShoveAction.Wager(credits));
    }

    @Test
    void aBadWagerIsRefusedWithItsCause() {
        assertThat(wager(alone(3), 4)).isEqualTo(refused("refused.purse", 3));
        assertThat(wager(alone(3), 0)).isEqualTo(refused("refused.too_little"));
        assertThat(wager(alone(3), Integer.MIN_VALUE)).isEqualTo(refused("refused.too_little"));
        assertThat(wager(alone(100), 31)).isEqualTo(refused("refused.limit", 30));
        assertThat(wager(alone(3), 3).accepted()).isTrue();
    }

    @Test
    void anEmptyPursePlaysForNoStake() {
        assertThat(wager(alone(0), 1)).isEqualTo(refused("refused.purse", 0));
        var match = sit(new Player.Computer(Skill.EXPERT), new Player.Computer(Skill.RANDOM), 1, 0);
        assertThat(match.runToEnd().result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(credits(match)).containsExactly(0);
    }

    @Test
    void anOpenWagerCountsAsLostAndWalkingAwayLosesIt() {
        var match = alone(50);
        assertThat(credits(match)).containsExactly(0);
        wager(match, 20);
        assertThat(credits(match)).containsExactly(-20);
        assertThat(match.runToEnd().result().reason().key()).isEqualTo("result.idle");
        assertThat(credits(match)).containsExactly(-20);
    }

    @Test
    void thePotGoesToTheWinner() {
        var won = sit(new Player.Computer(Skill.EXPERT), new Player.Computer(Skill.RANDOM), 2, 7);
        var lost = sit(new Player.Computer(Skill.RANDOM), new Player.Computer(Skill.EXPERT), 2, 7);
        won.runToEnd();
        lost.runToEnd();
        assertThat(credits(won)).containsExactly(7);
        assertThat(credits(lost)).containsExactly(-7);
    }

    @Test
    void rivalsHaggleWithinTheSmallerPurseAndADrawGivesItBack() {
        var match = sit(Player.HUMAN, Player.HUMAN, 1, 80, 40);
        assertThat(wager(match, 41)).isEqualTo(refused("refused.smaller_purse", 40));
        wager(match, 40);
        assertThat(wager(match, 40)).isEqualTo(refused("refused.turn"));
        match.act(ShoveView.SECOND, new ShoveAction.Wager(15));
        assertThat(credits(match)).containsExactly(0, 0);
        wager(match, 15);
        assertThat(credits(match)).containsExactly(-15, -15);
        while (!match.over()) {
            ShoveView view = match.view(Seat.FIRST);
            if (view.awaits(view.turn())) {
                match.act(
                        view.turn(),
                        view.stage() == GamePhase.ROLL ? new ShoveAction.Roll() : new ShoveAction.Go(List.of()));
            }
            match.step();
        }
        assertThat(match.ending().orElseThrow().result().reason()).isEqualTo(Message.of("result.draw", 60));
        assertThat(credits(match)).containsExactly(0, 0);
    }

    @Test
    void optionsOutOfRangeAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ShoveOptions(101, 0, Opponent.OKAFOR, 30, 0, 60, 300))
                .withMessageContaining("purse");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new ShoveOptions(10, 0, Opponent.OKAFOR, 30, Double.NaN, 60, 300))
                .withMessageContaining("haze");
    }

    private static Simulation.Summary play(int difficulty, Skill bot, Skill opponent) {
        Simulation.Summary summary = new Simulation(difficulty, List.of(), bot, opponent, 1, SEEDS).run(GAME);
        assertThat(summary.capsHit()).isZero();
        return summary;
    }

    @Test
    void skillWins() {
        Simulation.Summary expert = play(3, Skill.EXPERT, Skill.NOVICE);
        assertThat(play(3, Skill.EXPERT, Skill.RANDOM).rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(0.9);
        assertThat(expert.rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(0.6);
        assertThat(play(3, Skill.NOVICE, Skill.NOVICE).meanScore())
                .isStrictlyBetween(play(3, Skill.RANDOM, Skill.NOVICE).meanScore(), expert.meanScore());
        assertThat(play(3, Skill.IDLE, Skill.NOVICE).rate(Outcome.FAILURE)).isOne();
    }

    @Test
    void higherDifficultyIsHarder() {
        IntStream levels = SEEDS < 200 ? IntStream.of(5, 1) : IntStream.of(5, 4, 3, 2, 1);
        assertThat(levels.mapToObj(level -> play(level, Skill.NOVICE, Skill.opponentAt(level))
                                .meanScore())
                        .toList())
                .isSorted();
    }

    @Test
    void neitherSideOfTheTableHasAnEdge() {
        Simulation.Summary even = play(3, Skill.NOVICE, Skill.NOVICE);
        double twoStandardErrors = 2 / Math.sqrt(SEEDS);
        assertThat(Math.abs(even.rate(Outcome.SUCCESS) - even.rate(Outcome.FAILURE)))
                .isLessThan(twoStandardErrors);
    }
}
