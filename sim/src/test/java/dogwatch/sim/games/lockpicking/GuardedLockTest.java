package dogwatch.sim.games.lockpicking;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The guard that keeps guessing from opening a lock of two pins. */
class GuardedLockTest {
    private static final LockpickingGame GAME = new LockpickingGame();
    private static final int SEEDS = 200;

    private static Match<LockpickingOptions, LockpickingAction, LockpickingView> lock(
            long seed, int clips, Player player) {
        Setup<LockpickingOptions> usual = Setup.practice(GAME, 1, List.of(), seed, player);
        LockpickingOptions options =
                GAME.options(1, new ActivityInput.Lockpicking(List.of(Goods.of(Item.CLIP, clips)), List.of()));
        return Match.start(GAME, new Setup<>(usual.context(), seed, usual.rulesVersion(), usual.seats(), options));
    }

    @Test
    void onlyTwoPinsAreGuarded() {
        assertThat(IntStream.rangeClosed(1, 5).map(level -> GAME.options(level).carelessToJam()))
                .containsExactly(3, 0, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"RANDOM, 3, 11", "RANDOM, 5, 11", "NOVICE, 3, 199", "EXPERT, 1, 200"})
    void careOpensItAndMashingSeldomDoesHoweverManyClipsAreBrought(Skill skill, int clips, int opened) {
        assertThat(IntStream.rangeClosed(1, SEEDS)
                        .mapToObj(seed -> lock(seed, clips, new Player.Computer(skill))
                                .runToEnd()
                                .result()
                                .outcome())
                        .filter(outcome -> outcome != Outcome.FAILURE))
                .hasSize(opened);
    }

    @Test
    void everyNoteIsTrueOfTheFinalCodeAndNoOtherCodeWasLeft() {
        for (int seed = 1; seed <= Integer.getInteger("balance.seeds", 20); seed++) {
            Match<LockpickingOptions, LockpickingAction, LockpickingView> match =
                    lock(seed, 3, new Player.Computer(Skill.EXPERT));
            match.runToEnd();
            LockpickingView view = match.view(Seat.FIRST);
            List<LockpickingView.Tried> notes =
                    view.tries().subList(0, view.tries().size() - 1);

            assertThat(ClipShape.all(2).stream()
                            .filter(shape -> !shape.equals(ClipShape.straight(2)))
                            .filter(shape -> notes.stream().allMatch(note -> note.allows(shape))))
                    .containsExactly(view.code());
        }
    }

    @Test
    void theThirdCarelessTryJamsItAndCostsTheClip() {
        Match<LockpickingOptions, LockpickingAction, LockpickingView> match = lock(1, 3, Player.HUMAN);
        match.act(Seat.FIRST, new LockpickingAction.Try(ClipShape.straight(2)));
        for (int careless = 1; careless <= 3; careless++) {
            LockpickingView before = match.view(Seat.FIRST);
            ClipShape ruledOut = ClipShape.all(2).stream()
                    .filter(shape -> before.wouldBeCareless(shape) && !before.tried(shape))
                    .findFirst()
                    .orElseThrow();
            assertThat(before.wouldJam(ruledOut)).isEqualTo(careless == 3);
            match.act(Seat.FIRST, new LockpickingAction.Try(ruledOut));
            assertThat(match.over()).isEqualTo(careless == 3);
        }

        assertThat(match.ending().orElseThrow().result().reason().key()).isEqualTo("result.jammed");
        assertThat(match.view(Seat.FIRST).tries()).hasSize(3);
        assertThat(GAME.yieldOf(match.view(Seat.FIRST)).used()).containsExactly(Goods.of(Item.CLIP, 1));
    }
}
