package dogwatch.sim.games.lockpicking;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Verdict;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LockTest {
    private static final Lockpicking GAME = new Lockpicking();
    private static final Bend FULL = new Bend(List.of(2, -2, 2, -2, 2, -2));

    private static Match<LockOptions, LockAction, LockView> lock(int difficulty, long seed) {
        return Match.start(GAME, Setup.practice(GAME, difficulty, List.of(), seed, Player.HUMAN));
    }

    private static LockView after(Match<LockOptions, LockAction, LockView> match, Bend... tries) {
        for (Bend bend : tries) {
            assertThat(match.act(Seat.FIRST, new LockAction.Try(bend)).accepted())
                    .isTrue();
        }
        return match.view(Seat.FIRST);
    }

    /** Knuth's worked example. */
    @ParameterizedTest
    @CsvSource({"1122, 1, 0, 3", "1344, 0, 1, 3", "3526, 1, 2, 1", "3632, 4, 0, 0"})
    void scoresAsMastermindDoes(String guess, int exact, int misplaced, int wrong) {
        assertThat(Answer.of(
                        "3632".chars().boxed().toList(), guess.chars().boxed().toList()))
                .isEqualTo(new Answer(exact, misplaced, wrong));
    }

    @Property(seed = "1", tries = 200)
    void anAnswerCountsEveryPinOnceAndIsTheSameBothWays(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 6) int pins) {
        Rng rng = new Rng(seed);
        List<Integer> one = Bend.random(pins, rng).values();
        List<Integer> other = Bend.random(pins, rng).values();
        Answer answer = Answer.of(one, other);
        assertThat(answer.exact() + answer.misplaced() + answer.wrong()).isEqualTo(pins);
        assertThat(answer.misplaced()).isNotNegative();
        assertThat(Answer.of(other, one)).isEqualTo(answer);
    }

    @Test
    void difficultyGivesTwoToSixPins() {
        assertThat(IntStream.rangeClosed(1, 5)
                        .map(level -> lock(level, 1).view(Seat.FIRST).pins()))
                .containsExactly(2, 3, 4, 5, 6);
    }

    @Test
    void aClipSurvivesTwentyFourAndOneMoreSnapsItBeforeAnyAnswer() {
        Match<LockOptions, LockAction, LockView> match = lock(5, 1);
        LockView worn = after(match, FULL, Bend.straight(6));
        assertThat(List.of(worn.wear(), worn.clipsLeft(), worn.tries().size())).containsExactly(24, 3, 2);
        LockView snapped = after(match, Bend.straight(6).with(0, 1));
        assertThat(List.of(snapped.wear(), snapped.clipsLeft(), snapped.snaps()))
                .containsExactly(0, 2, 1);
        assertThat(snapped.tries()).isEqualTo(worn.tries());
        assertThat(GAME.haul(snapped).used()).containsExactly(Goods.of(Item.CLIP, 1));
    }

    @Test
    void aNewClipIsStraightCostsTheOldOneAndKeepsTheNotes() {
        Match<LockOptions, LockAction, LockView> match = lock(5, 1);
        assertThat(match.act(Seat.FIRST, new LockAction.NewClip())).isEqualTo(Verdict.refuse("refused.straight"));
        after(match, FULL);
        match.act(Seat.FIRST, new LockAction.NewClip());
        LockView fresh = match.view(Seat.FIRST);
        assertThat(fresh.clip()).isEqualTo(Bend.straight(6));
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
        Match<LockOptions, LockAction, LockView> solved =
                Simulation.of(5, List.of(), Skill.EXPERT, 1).match(GAME, 0);
        solved.runToEnd();
        Bend code = solved.view(Seat.FIRST).code();
        Match<LockOptions, LockAction, LockView> match = lock(5, 1);
        assertThat(GAME.haul(after(match, FULL)).gained()).isEmpty();
        match.act(Seat.FIRST, new LockAction.NewClip());
        assertThat(GAME.haul(after(match, code)).gained()).containsExactly(Goods.of(Item.REPAIR_PART, 1));
        assertThat(match.ending().orElseThrow().result().outcome()).isEqualTo(Outcome.PARTIAL);
    }
}
