package dogwatch.sim.games.tennis;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.TwoASide;

/** Turns the score into the home side's result. */
final class TennisGrader {
    private TennisGrader() {}

    static Result played(TennisOptions.Scoring scoring, TennisView.Tally home, int against, int longestRally) {
        int points = home.points();
        Message reason = Message.of(
                points > against ? "tennis.reason.won" : "tennis.reason.lost",
                points,
                against,
                home.aces(),
                longestRally);
        int deuce = scoring.target() - 1;
        if (points > against) {
            return Result.graded(Outcome.SUCCESS, (double) (points - against) / scoring.target(), reason);
        } else if (points >= deuce) {
            return Result.graded(Outcome.PARTIAL, (double) (points - deuce) / (scoring.cap() - deuce), reason)
                    .withNearMiss(Message.of("tennis.near.win"));
        }
        Result loss = Result.graded(Outcome.FAILURE, (double) points / deuce, reason);
        return points == deuce - 1 ? loss.withNearMiss(Message.of("tennis.near.deuce")) : loss;
    }

    static Result forfeitedBy(int side) {
        return side == TwoASide.HOME
                ? Result.graded(Outcome.FAILURE, 0, Message.of("tennis.reason.forfeited"))
                : Result.graded(Outcome.SUCCESS, 0, Message.of("tennis.reason.walkover"));
    }

    /** Grades a match that a task's time limit cut short. */
    static Result cutShort(int points, int against) {
        return Result.graded(
                points > against ? Outcome.PARTIAL : Outcome.FAILURE,
                0,
                Message.of("tennis.reason.cut_short", points, against));
    }
}
