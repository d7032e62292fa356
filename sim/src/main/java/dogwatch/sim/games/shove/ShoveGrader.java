package dogwatch.sim.games.shove;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import java.util.OptionalInt;

/** Grades a game of Dice and Shove in which an O has fallen. */
final class ShoveGrader {
    /** A win by this turn earns the full score. */
    private static final int QUICK_WIN_TURNS = 6;

    private ShoveGrader() {}

    /** Returns the result for the seat whose view it is. The suffix ends the key of its reason. */
    static Result grade(ShoveView last, String suffix) {
        int turns = last.turnsPlayed();
        if (!last.seat().equals(last.loser())) {
            return Result.graded(
                    Outcome.SUCCESS,
                    1 - (double) (turns - QUICK_WIN_TURNS) / last.mostTurns(),
                    Message.of("result.won" + suffix, turns, last.stakes().wager()));
        }
        Result result = Result.graded(
                Outcome.FAILURE,
                (double) turns / last.mostTurns(),
                Message.of("result.lost" + suffix, turns, last.stakes().wager()));
        OptionalInt needed = PossibleMoves.winningRoll(last.position().flipped());
        return needed.isPresent() ? result.withNearMiss(Message.of("result.near_win", needed.getAsInt())) : result;
    }
}
