package dogwatch.sim.games.hockey;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.offwatch.cup.TeamStats;

/** Turns the two sides' statistics into the home side's result. */
final class HockeyGrader {
    /** The goal margin that scores most in a win, and least in a loss. */
    private static final double ROUT = 8;

    private HockeyGrader() {}

    static Result played(TeamStats home, TeamStats away, boolean suddenDeath) {
        int lead = home.goals() - away.goals();
        String key = "hockey.reason." + (lead > 0 ? "won" : "lost") + (suddenDeath ? "_late" : "");
        Message reason = Message.of(key, home.goals(), away.goals(), shotsAt(away), shotsAt(home));
        if (lead > 0) {
            return Result.graded(Outcome.SUCCESS, suddenDeath ? 0 : lead / ROUT, reason);
        } else if (suddenDeath) {
            return Result.graded(Outcome.PARTIAL, (double) shotsAt(away) / (shotsAt(away) + shotsAt(home)), reason)
                    .withNearMiss(Message.of("hockey.near.win"));
        }
        Result loss = Result.graded(Outcome.FAILURE, 1 + lead / ROUT, reason);
        return lead == -1 ? loss.withNearMiss(Message.of("hockey.near.level")) : loss;
    }

    private static int shotsAt(TeamStats sheet) {
        return sheet.saves() + sheet.goalsAgainst();
    }

    static Result forfeitedBy(int side) {
        return side == TwoASide.HOME
                ? Result.graded(Outcome.FAILURE, 0, Message.of("hockey.reason.forfeited"))
                : Result.graded(Outcome.SUCCESS, 0, Message.of("hockey.reason.walkover"));
    }

    /** Grades a match that a task's time limit cut short. */
    static Result cutShort(TeamStats home, TeamStats away) {
        return Result.graded(
                home.goals() > away.goals() ? Outcome.PARTIAL : Outcome.FAILURE,
                0,
                Message.of("hockey.reason.cut_short", home.goals(), away.goals()));
    }
}
