package dogwatch.sim.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Venue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** The runner, on a game unlike the station games: two seats, turns, a secret and no time limit. */
class MatchTest {
    private static final Guessing GAME = new Guessing();
    private static final Seat SECOND = new Seat(1);

    record Guess(int number) {}

    record Table(boolean myTurn) {}

    /** Two players take turns to guess a number below 1000. A negative guess spends the turn. */
    private static final class Guessing implements Game<Integer, Guess, Table> {
        @Override
        public GameInfo info() {
            MiniGameDefinition definition = new MiniGameDefinition(
                    "guess",
                    "Guess",
                    "",
                    Venue.SENSORS,
                    new MiniGameDefinition.DifficultyParams(0, 0, ""),
                    new MiniGameDefinition.Outcomes("", "", ""));
            return new GameInfo(definition, 1, GameInfo.Pacing.TURN_BASED, new GameInfo.Seats(1, 1), 12);
        }

        @Override
        public Class<Integer> optionsType() {
            return Integer.class;
        }

        @Override
        public Class<Guess> actionType() {
            return Guess.class;
        }

        @Override
        public Integer options(int difficulty) {
            return 1000;
        }

        @Override
        public Bot<Table, Guess> bot(Skill skill, Rng rng) {
            return table -> table.myTurn() ? List.of(new Guess(rng.nextInt(1000))) : List.of();
        }

        @Override
        public List<Guess> illegalActions(Table view) {
            return List.of(new Guess(-1));
        }

        @Override
        public Play<Guess, Table> start(Setup<Integer> setup, Rng rng) {
            int secret = rng.nextInt(setup.options());
            return new Play<>() {
                private int turn;
                private int lastGuess = -1;

                @Override
                public Verdict act(Seat seat, Guess guess) {
                    if (!view(seat).myTurn()) {
                        return Verdict.refuse("not_your_turn");
                    }
                    turn++;
                    lastGuess = guess.number();
                    return guess.number() < 0 ? new Verdict.Wasted(Message.of("negative")) : Verdict.accept();
                }

                @Override
                public void tick() {}

                @Override
                public Table view(Seat seat) {
                    return new Table(turn % 2 == seat.index());
                }

                @Override
                public Optional<Result> result() {
                    return lastGuess == secret
                            ? Optional.of(Result.graded(Outcome.SUCCESS, 1, Message.of("found")))
                            : Optional.empty();
                }

                @Override
                public Result stop(StopReason why) {
                    return why == StopReason.ABORT
                            ? Result.aborted()
                            : Result.of(Outcome.FAILURE, 0, Message.of("cap"));
                }

                @Override
                public void digest(Digest out) {
                    out.add(secret).add(turn).add(lastGuess);
                }

                @Override
                public boolean redealSecrets(Seat seat, Rng other) {
                    return false;
                }
            };
        }
    }

    private static Match<Integer, Guess, Table> againstABot() {
        return Match.start(GAME, Setup.practice(GAME, 1, List.of(), 7, Player.HUMAN));
    }

    private static void playRound(Match<Integer, Guess, Table> match) {
        match.act(Seat.FIRST, new Guess(-1));
        match.step();
    }

    @Test
    void refusedWastedAndBotMovesAreAllRecordedWithADigestEach() {
        Match<Integer, Guess, Table> match = againstABot();
        assertThat(match.act(SECOND, new Guess(1))).isInstanceOf(Verdict.Refused.class);
        assertThat(match.act(Seat.FIRST, new Guess(-1))).isInstanceOf(Verdict.Wasted.class);
        match.step();

        assertThat(match.recording().entries())
                .hasSize(6)
                .filteredOn(Recording.Move.class::isInstance)
                .hasSize(3);
    }

    @Test
    void nothingReachesTheRulesWhilePausedFromAnEmptySeatOrAfterTheEnd() {
        Match<Integer, Guess, Table> match = againstABot();
        assertThat(match.act(new Seat(2), new Guess(1)).accepted()).isFalse();
        match.pause();
        assertThat(match.act(Seat.FIRST, new Guess(1)).accepted()).isFalse();
        match.resume();
        match.abort();
        assertThat(match.act(Seat.FIRST, new Guess(1)).accepted()).isFalse();
        assertThat(match.recording().entries()).isEmpty();
    }

    @Test
    void theStepCapCountsTurnsAndTheMatchStillReplays() {
        Match<Integer, Guess, Table> match = againstABot();
        for (int round = 0; round < 6; round++) {
            playRound(match);
        }
        Ending ending = match.ending().orElseThrow();
        assertThat(ending.reason()).isEqualTo(StopReason.CAP);
        assertThat(Replay.verify(GAME, match.recording())).isEqualTo(ending);
    }

    @Test
    void aResumedMatchIsPausedAndItsBotCarriesOnAsItWould() {
        Match<Integer, Guess, Table> match = againstABot();
        playRound(match);
        playRound(match);
        Match<Integer, Guess, Table> resumed = Replay.resume(GAME, match.recording());
        assertThat(resumed.paused()).isTrue();

        resumed.resume();
        playRound(match);
        playRound(resumed);
        assertThat(resumed.recording()).isEqualTo(match.recording());
    }

    @Test
    void aReplayNamesTheFirstTickThatDiffers() {
        Match<Integer, Guess, Table> match = againstABot();
        for (int round = 0; round < 4; round++) {
            playRound(match);
        }
        match.abort();
        Recording<Integer, Guess> real = match.recording();
        List<Recording.Entry<Guess>> entries = new ArrayList<>(real.entries());
        entries.set(8, new Recording.Move<>(2, Seat.FIRST, new Guess(-2)));

        assertThatThrownBy(
                        () -> Replay.verify(GAME, new Recording<>(real.setup(), entries, real.ticks(), real.ending())))
                .isInstanceOfSatisfying(
                        ReplayException.class, fault -> assertThat(fault.tick()).isEqualTo(2));
    }

    @Property(seed = "1")
    void aLossNeverOutscoresAWin(@ForAll double quality, @ForAll double other) {
        Message why = Message.of("why");
        assertThat(Result.graded(Outcome.FAILURE, quality, why).score())
                .isLessThan(Result.graded(Outcome.PARTIAL, other, why).score());
        assertThat(Medal.earnedBy(Result.graded(Outcome.PARTIAL, quality, why).score()))
                .isEmpty();
        assertThat(Medal.earnedBy(Result.graded(Outcome.SUCCESS, quality, why).score()))
                .isPresent();
    }
}
