package dogwatch.sim.games.lockpicking;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockpickingPlayTest {
    private static final LockpickingGame GAME = new LockpickingGame();
    private static final ClipShape FULL = new ClipShape(List.of(2, -2, 2, -2, 2, -2));

    private static Match<LockpickingOptions, LockpickingAction, LockpickingView> lock(int difficulty, long seed) {
        return Match.start(GAME, Setup.practice(GAME, difficulty, List.of(), seed, Player.HUMAN));
    }

    private static LockpickingView after(
            Match<LockpickingOptions, LockpickingAction, LockpickingView> match, ClipShape... tries) {
        for (ClipShape bend : tries) {
            assertThat(match.act(Seat.FIRST, new LockpickingAction.Try(bend)).accepted())
                    .isTrue();
        }
        return match.view(Seat.FIRST);
    }

    /** Knuth's worked example. */
    @ParameterizedTest
    @CsvSource({"1122, 1, 0, 3", "1344, 0, 1, 3", "3526, 1, 2, 1", "3632, 4, 0, 0"})
    void scoresAsMastermindDoes(String guess, int exact, int misplaced, int wrong) {
        assertThat(TryResult.of(
                        "3632".chars().boxed().toList(), guess.chars().boxed().toList()))
                .isEqualTo(new TryResult(exact, misplaced, wrong));
    }

    @Property(seed = "1", tries = 200)
    void anAnswerCountsEveryPinOnceAndIsTheSameBothWays(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int pins) {
        Rng rng = new Rng(seed);
        List<Integer> one = ClipShape.random(pins, rng).values();
        List<Integer> other = ClipShape.random(pins, rng).values();
        TryResult answer = TryResult.of(one, other);
        assertThat(answer.exact() + answer.misplaced() + answer.wrong()).isEqualTo(pins);
        assertThat(answer.misplaced()).isNotNegative();
        assertThat(TryResult.of(other, one)).isEqualTo(answer);
    }

    @Test
    void difficultyGivesTwoToSixPins() {
        assertThat(IntStream.rangeClosed(1, 5)
                        .map(level -> lock(level, 1).view(Seat.FIRST).pins()))
                .containsExactly(2, 3, 4, 5, 6);
    }

    @Test
    void aClipSurvivesTwentyFourAndOneMoreSnapsItBeforeAnyAnswer() {
        Match<LockpickingOptions, LockpickingAction, LockpickingView> match = lock(5, 1);
        LockpickingView worn = after(match, FULL, ClipShape.straight(6));
        assertThat(List.of(worn.wear(), worn.clipsLeft(), worn.tries().size())).containsExactly(24, 3, 2);
        LockpickingView snapped = after(match, ClipShape.straight(6).with(0, 1));
        assertThat(List.of(snapped.wear(), snapped.clipsLeft(), snapped.snaps()))
                .containsExactly(0, 2, 1);
        assertThat(snapped.tries()).isEqualTo(worn.tries());
        assertThat(GAME.yieldOf(snapped).used()).containsExactly(Goods.of(Item.CLIP, 1));
    }

    @Test
    void aNewClipIsStraightCostsTheOldOneAndKeepsTheNotes() {
        Match<LockpickingOptions, LockpickingAction, LockpickingView> match = lock(5, 1);
        assertThat(match.act(Seat.FIRST, new LockpickingAction.NewClip()))
                .isEqualTo(Verdict.refuse("refused.straight"));
        after(match, FULL);
        match.act(Seat.FIRST, new LockpickingAction.NewClip());
        LockpickingView fresh = match.view(Seat.FIRST);
        assertThat(fresh.clip()).isEqualTo(ClipShape.straight(6));
        assertThat(List.of(
                        fresh.wear(),
                        fresh.clipsLeft(),
                        fresh.snaps(),
                        fresh.tries().size()))
                .containsExactly(0, 2, 0, 1);
        assertThat(fresh.code()).isNull();
    }

    @Test
    void theContentsAreGainedOnlyWhenItOpensAndASecondClipMakesThatPartial() {
        Match<LockpickingOptions, LockpickingAction, LockpickingView> solved =
                Simulation.of(5, List.of(), Skill.EXPERT, 1).match(GAME, 0);
        solved.runToEnd();
        ClipShape code = solved.view(Seat.FIRST).code();
        Match<LockpickingOptions, LockpickingAction, LockpickingView> match = lock(5, 1);
        assertThat(GAME.yieldOf(after(match, FULL)).gained()).isEmpty();
        match.act(Seat.FIRST, new LockpickingAction.NewClip());
        assertThat(GAME.yieldOf(after(match, code)).gained()).containsExactly(Goods.of(Item.REPAIR_PART, 1));
        assertThat(match.ending().orElseThrow().result().outcome()).isEqualTo(Outcome.PARTIAL);
    }
}
