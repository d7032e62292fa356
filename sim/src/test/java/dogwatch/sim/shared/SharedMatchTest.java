package dogwatch.sim.shared;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SharedMatchTest {
    /** A game in which each seat counts up, and whose bot counts once a tick. */
    private record Counting(GameInfo.Pacing pacing) implements Game<Integer, Integer, List<Integer>> {
        @Override
        public GameInfo info() {
            return new GameInfo(
                    new MiniGameDefinition(
                            "counting",
                            "",
                            "",
                            Venue.LOUNGE,
                            new MiniGameDefinition.DifficultyParams(0, 0, ""),
                            new MiniGameDefinition.Outcomes("", "", "")),
                    1,
                    pacing,
                    new GameInfo.Seats(2, 0),
                    1_000_000);
        }

        @Override
        public Class<Integer> optionsType() {
            return Integer.class;
        }

        @Override
        public Class<Integer> actionType() {
            return Integer.class;
        }

        @Override
        public Integer options(int difficulty) {
            return 0;
        }

        @Override
        public Play<Integer, List<Integer>> start(Setup<Integer> setup, Rng rng) {
            List<Integer> counts =
                    new ArrayList<>(Collections.nCopies(setup.seats().size(), 0));
            return new Play<>() {
                @Override
                public Verdict act(Seat seat, Integer step) {
                    counts.set(seat.index(), counts.get(seat.index()) + step);
                    return Verdict.accept();
                }

                @Override
                public void tick() {}

                @Override
                public List<Integer> view(Seat seat) {
                    return List.copyOf(counts);
                }

                @Override
                public Optional<Result> result() {
                    return Optional.empty();
                }

                @Override
                public Result stop(StopReason why) {
                    return Result.aborted();
                }

                @Override
                public void digest(Digest out) {
                    counts.forEach(count -> out.add(count.longValue()));
                }

                @Override
                public boolean redealSecrets(Seat seat, Rng other) {
                    return false;
                }
            };
        }

        @Override
        public Bot<List<Integer>, Integer> bot(Skill skill, Rng rng) {
            return view -> List.of(1);
        }

        @Override
        public List<Integer> illegalActions(List<Integer> view) {
            return List.of();
        }
    }

    private static final Counting GAME = new Counting(GameInfo.Pacing.REAL_TIME);

    private SharedMatch<Integer, Integer, List<Integer>> shared = playing(GAME);

    private static SharedMatch<Integer, Integer, List<Integer>> playing(Counting game) {
        SharedMatch<Integer, Integer, List<Integer>> match =
                SharedMatch.start(game, SharedMatch.seating(Setup.practice(game, 1, List.of(), 1, Player.HUMAN), 3));
        IntStream.range(0, SharedMatch.COUNT_IN_TICKS).forEach(tick -> match.tick());
        return match;
    }

    private void pass(int ticks) {
        IntStream.range(0, ticks).forEach(tick -> shared.tick());
    }

    private List<Integer> counts() {
        return shared.match().view(Seat.FIRST);
    }

    @Test
    void aSeatThatDropsPausesTheMatchForTenSecondsAndThenHasABotUntilItIsBack() {
        shared.setHere(1, false);
        pass(Attendance.PAUSE_TICKS - 1);
        assertThat(shared.stage()).isEqualTo(MatchStage.WAITING);
        assertThat(shared.act(0, 1).accepted()).isFalse();

        pass(1 + SharedMatch.COUNT_IN_TICKS + 5);
        assertThat(shared.presenceOf(1)).isEqualTo(Presence.STOOD_IN_FOR);
        assertThat(counts()).containsExactly(0, 5, 0);

        shared.setHere(1, true);
        pass(5);
        assertThat(counts()).containsExactly(0, 5, 0);
        assertThat(shared.match().tick()).isEqualTo(10);
    }

    @Test
    void theThirdAbsenceIsNotWaitedFor() {
        for (int absence = 0; absence < Attendance.MOST_PAUSES; absence++) {
            shared.setHere(2, false);
            pass(1);
            assertThat(shared.stage()).isEqualTo(MatchStage.WAITING);
            shared.setHere(2, true);
            pass(SharedMatch.COUNT_IN_TICKS);
        }
        shared.setHere(2, false);
        pass(3);

        assertThat(counts()).containsExactly(0, 0, 3);
    }

    @Test
    void onePlayersAbortGivesTheirSeatToABotForGoodAndTheLastEndsTheMatch() {
        shared.leave(0);
        shared.setHere(0, true);
        pass(2);
        assertThat(shared.act(0, 50).accepted()).isFalse();
        assertThat(counts()).containsExactly(2, 0, 0);

        shared.leave(1);
        assertThat(shared.match().over()).isFalse();
        shared.leave(2);
        assertThat(shared.match().ending().orElseThrow().reason()).isEqualTo(StopReason.ABORT);
    }

    @Test
    void botsNeverPlayOnWithNobodyThere() {
        IntStream.range(0, 3).forEach(seat -> shared.setHere(seat, false));
        pass(Attendance.EMPTY_TICKS - 1);
        assertThat(shared.match().over()).isFalse();
        pass(1);

        assertThat(shared.match().over()).isTrue();
        assertThat(counts()).containsExactly(0, 0, 0);
    }

    @Test
    void theShipsPauseUsesUpNobodysTime() {
        shared.setShipPaused(true);
        shared.setHere(1, false);
        pass(2 * Attendance.EMPTY_TICKS);
        shared.setShipPaused(false);

        assertThat(shared.waitSeconds()).isEqualTo(10);
        assertThat(shared.match().tick()).isZero();
    }

    @Test
    void aBotMakesOneMoveWhenAGameOfTurnsHasStalled() {
        shared = playing(new Counting(GameInfo.Pacing.TURN_BASED));
        pass(SharedMatch.SLOWEST_TURN_TICKS);
        assertThat(counts()).containsExactly(0, 0, 0);
        pass(60);

        assertThat(counts()).containsExactly(1, 1, 1);
    }

    @Test
    void aFloodOfActionsIsNotRecorded() {
        IntStream.range(0, 500).forEach(press -> shared.act(0, 1));

        assertThat(shared.match().recording().entries()).hasSize(40);
    }

    @Property
    void whateverItsPlayersDoItsJournalResumesWhereItStopped(@ForAll long seed) {
        Rng rng = new Rng(seed);
        shared = playing(GAME);
        for (int event = 0; event < 20; event++) {
            shared.setHere(1 + rng.nextInt(2), rng.chance(0.5));
            shared.act(rng.nextInt(3), rng.nextInt(9));
            pass(rng.nextInt(200));
        }

        SharedMatch<Integer, Integer, List<Integer>> resumed =
                SharedMatch.resume(GAME, shared.match().recording());
        assertThat(resumed.match().digest()).isEqualTo(shared.match().digest());
        assertThat(resumed.stage()).isEqualTo(MatchStage.WAITING);
    }
}
