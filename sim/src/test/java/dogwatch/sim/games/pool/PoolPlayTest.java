package dogwatch.sim.games.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoolPlayTest {
    private static final PoolGame GAME = new PoolGame();
    private static final int SEEDS = Integer.getInteger("balance.seeds", 20);
    private static final Vec CUE = new Vec(1, 0.5);
    private static final Vec OVER_THE_TOP_POCKET = new Vec(1, 0.12);
    private static final Vec OVER_THE_BOTTOM_POCKET = new Vec(1, 0.88);
    private static final Vec ASIDE = new Vec(1.7, 0.4);

    private PoolPlay frame;

    /** After a break that touches nothing, the home side fouls again, and so is at the table with the white in the middle. */
    private void rack(int seats, Ball... objects) {
        frame = new PoolPlay(
                GAME.options(3),
                seats,
                Stream.concat(Stream.of(new Ball(Ball.CUE, CUE)), Stream.of(objects))
                        .toList());
        assertThat(act(new PoolAction.Wager(10)).accepted()).isTrue();
        for (int miss = 0; miss < 2; miss++) {
            shoot(new Vec(-1, 0), 1);
            assertThat(view().notice().key()).isEqualTo("foul.no_contact");
            act(new PoolAction.Place(CUE));
        }
    }

    private PoolView view() {
        return frame.view(Seat.FIRST);
    }

    private Verdict act(PoolAction action) {
        return frame.act(new Seat(view().shooter()), action);
    }

    private void shoot(Vec way, int heldTicks) {
        act(new PoolAction.WalkTo(TableShape.placeBehind(view().cueBall().orElseThrow(), way)));
        IntStream.range(0, Ticks.of(3)).forEach(tick -> frame.tick());
        act(new PoolAction.Draw());
        IntStream.range(0, heldTicks).forEach(tick -> frame.tick());
        act(new PoolAction.Strike());
        while (view().stage() == PoolView.Stage.ROLLING) {
            frame.tick();
        }
    }

    private void pot(int way) {
        shoot(new Vec(0, way), 35);
    }

    @Test
    void thePotThatClosesTheTableGivesTheGroupAndTheEightThenWinsTheStake() {
        rack(2, new Ball(9, OVER_THE_TOP_POCKET), new Ball(8, OVER_THE_BOTTOM_POCKET), new Ball(1, ASIDE));
        assertThat(GAME.yieldOf(view()).credits()).containsExactly(-10, -10);
        pot(-1);
        assertThat(view().group()).isEqualTo(Ball.Group.STRIPES);
        assertThat(view().shooter()).isZero();
        shoot(new Vec(0, 1), 42);
        assertThat(frame.result().orElseThrow().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(GAME.yieldOf(view()).credits()).containsExactly(10, -10);
    }

    @Test
    void anEarlyEightLoses() {
        rack(2, new Ball(8, OVER_THE_TOP_POCKET), new Ball(1, ASIDE));
        pot(-1);
        assertThat(frame.result().orElseThrow().reason().key()).isEqualTo("result.early_eight.lost");
        assertThat(GAME.yieldOf(view()).credits()).containsExactly(-10, 10);
    }

    @Test
    void anEightOnTheBreakIsPutBack() {
        frame = new PoolPlay(
                GAME.options(3),
                2,
                List.of(new Ball(Ball.CUE, CUE), new Ball(8, OVER_THE_TOP_POCKET), new Ball(1, ASIDE)));
        act(new PoolAction.Friendly());
        pot(-1);
        assertThat(frame.result()).isEmpty();
        assertThat(view().balls()).contains(new Ball(8, TableShape.FOOT_SPOT));
    }

    @Test
    void eachFoulGivesTheOtherSideBallInHand() {
        rack(2, new Ball(8, new Vec(1.3, 0.5)), new Ball(1, new Vec(1, 0.62)));
        shoot(new Vec(0, -1), 35);
        assertThat(view().notice().key()).isEqualTo("foul.scratch");
        assertThat(List.of(view().stage(), view().shooter())).containsExactly(PoolView.Stage.PLACING, 1);
        assertThat(frame.act(Seat.FIRST, new PoolAction.Place(CUE))).isEqualTo(Verdict.refuse("refused.turn"));
        assertThat(act(new PoolAction.Place(new Vec(1.31, 0.5)))).isEqualTo(Verdict.refuse("refused.spot"));
        act(new PoolAction.Place(CUE));
        shoot(new Vec(0, 1), 6);
        assertThat(view().notice().key()).isEqualTo("foul.no_rail");
        act(new PoolAction.Place(CUE));
        shoot(new Vec(1, 0), 30);
        assertThat(view().notice().key()).isEqualTo("foul.wrong_ball");
    }

    @Test
    void partnersShootByTurnsEvenAfterAPot() {
        rack(3, new Ball(9, OVER_THE_TOP_POCKET), new Ball(8, ASIDE), new Ball(10, OVER_THE_BOTTOM_POCKET));
        assertThat(view().shooter()).isEqualTo(1);
        pot(-1);
        assertThat(view().shooter()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"0, refused.no_bet", "-5, refused.no_bet", "8, refused.purse"})
    void aBetOfNothingOrOfMoreThanThePoorerPurseIsRefused(int credits, String why) {
        frame = new PoolPlay(
                PoolOptions.of(3, List.of(LoungePlayer.LOANED, new LoungePlayer(7, 0))), 2, Rack.of(new Rng(1)));
        assertThat(act(new PoolAction.Wager(credits))).isEqualTo(Verdict.refuse(why));
        assertThat(act(new PoolAction.Wager(7)).accepted()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"RANDOM, 0.9", "NOVICE, 0.6"})
    void anExpertBeatsLesserPlayers(Skill opponent, double share) {
        Simulation.Summary summary = new Simulation(3, List.of(), Skill.EXPERT, opponent, 1, SEEDS).run(GAME);
        assertThat(summary.rate(Outcome.SUCCESS)).isGreaterThanOrEqualTo(share);
        assertThat(summary.capsHit()).isZero();
    }
}
