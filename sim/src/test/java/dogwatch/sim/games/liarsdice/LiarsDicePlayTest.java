package dogwatch.sim.games.liarsdice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiarsDicePlayTest {
    private final Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> match = Tables.still(1, LoungePlayer.LOANED);

    private LiarsDiceView view() {
        return match.view(Seat.FIRST);
    }

    private Verdict move(LiarsDiceAction action) {
        return match.act(new Seat(view().turn()), action);
    }

    private void awaitTheNextRoll() {
        while (view().phase() == LiarsDiceView.Phase.REVEAL) {
            match.step();
        }
    }

    @Test
    void threeOfTenDiceHaveTheBinomialChance() {
        assertThat(BidOdds.atLeast(3, 10)).isCloseTo(0.224773, within(1e-6));
    }

    @Test
    void aBadBetIsRefusedWithItsReason() {
        assertThat(move(new LiarsDiceAction.Ante(0))).isEqualTo(Verdict.refuse("refused.nothing"));
        assertThat(move(new LiarsDiceAction.Ante(-4))).isEqualTo(Verdict.refuse("refused.nothing"));
        assertThat(move(new LiarsDiceAction.Ante(101))).isEqualTo(Verdict.refuse("refused.purse"));
        assertThat(move(new LiarsDiceAction.Ante(11))).isEqualTo(Verdict.refuse("refused.limit"));
        move(new LiarsDiceAction.Ante(2));
        assertThat(move(new LiarsDiceAction.Raise(new Bid(2, 2), 0))).isEqualTo(Verdict.refuse("refused.nothing"));
        assertThat(move(new LiarsDiceAction.Raise(new Bid(2, 2), Integer.MAX_VALUE)))
                .isEqualTo(Verdict.refuse("refused.purse"));
        assertThat(Tables.GAME.yieldOf(view()).credits()).containsExactly(-2);
    }

    @Test
    void aRaiseNeedsMoreDiceOrAHigherFace() {
        move(new LiarsDiceAction.Ante(1));
        assertThat(move(new LiarsDiceAction.Challenge())).isEqualTo(Verdict.refuse("refused.open"));
        move(new LiarsDiceAction.Raise(new Bid(3, 4), 2));
        assertThat(move(new LiarsDiceAction.Raise(new Bid(3, 4), 1))).isEqualTo(Verdict.refuse("refused.low"));
        assertThat(move(new LiarsDiceAction.Raise(new Bid(2, 6), 1))).isEqualTo(Verdict.refuse("refused.low"));
        move(new LiarsDiceAction.Raise(new Bid(3, 5), 1));
        move(new LiarsDiceAction.Raise(new Bid(4, 1), 1));
        assertThat(view().players()).extracting(PlayerStatus::paid).containsExactly(3, 4, 5, 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void aBidHoldsWithAtLeastThatManyAndFoldedDiceCountUntilTheReveal(int over) {
        move(new LiarsDiceAction.Ante(1));
        int face = match.view(new Seat(1)).hand().get(0);
        int there = IntStream.range(0, 4)
                .map(seat -> new Bid(1, face).countIn(match.view(new Seat(seat)).hand()))
                .sum();
        move(new LiarsDiceAction.Raise(new Bid(there + over, face), 1));
        move(new LiarsDiceAction.Fold());
        move(new LiarsDiceAction.Challenge());
        assertThat(view().dice()).isEqualTo(20);
        awaitTheNextRoll();
        assertThat(view().players()).extracting(PlayerStatus::in).containsExactly(over == 0, false, over == 1, true);
        assertThat(view().dice()).isEqualTo(10);
        assertThat(view().rolls()).isEqualTo(2);
    }

    @Test
    void theLastPlayerTakesThePotAndMayThenLeave() {
        assertThat(move(new LiarsDiceAction.Leave()).accepted()).isFalse();
        move(new LiarsDiceAction.Ante(4));
        move(new LiarsDiceAction.Raise(new Bid(1, 1), 3));
        IntStream.range(0, 3).forEach(other -> move(new LiarsDiceAction.Fold()));
        IntStream.range(0, Ticks.of(3)).forEach(tick -> match.step());
        move(new LiarsDiceAction.Leave());
        assertThat(match.ending().orElseThrow().result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(Tables.GAME.yieldOf(view()).credits()).containsExactly(12);
    }

    @Property(tries = 30, seed = "8")
    void creditsAreNeitherMadeNorOverdrawn(@ForAll long seed, @ForAll @IntRange(max = 12) int purse) {
        LiarsDiceView last = Tables.play(Tables.seated(3, seed, new LoungePlayer(purse, 0), Skill.NOVICE), view -> {
            assertThat(view.own().purse()).isNotNegative();
            return Tables.leastRaise(view);
        });
        assertThat(last.round()).isEqualTo(3);
        assertThat(last.own().purse()).isNotNegative();
        assertThat(last.players().stream().mapToInt(PlayerStatus::net).sum()).isZero();
    }
}
