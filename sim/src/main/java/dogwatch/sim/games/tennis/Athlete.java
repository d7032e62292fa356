package dogwatch.sim.games.tennis;

import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/**
 * One player on the court, whose racket covers a line across the court.
 *
 * @param reach how far that line runs to each side of them
 */
public record Athlete(int place, Vec at, Vec velocity, double speed, double reach) {
    /** The share of the gap to the wanted speed that closes in a tick. */
    private static final double NIMBLENESS = 0.35;

    Athlete next(TennisAction.Run run) {
        Vec moving = velocity.plus(wanted(run).minus(velocity).times(NIMBLENESS));
        return new Athlete(
                place,
                Court.standable(TwoASide.sideOf(place), at.plus(moving.times(Ticks.SECONDS))),
                moving,
                speed,
                reach);
    }

    /** Returns the wanted velocity. Each axis has the full speed, so going forward or back never slows a run across. */
    Vec wanted(TennisAction.Run run) {
        return new Vec(run.along() * speed, run.across() * speed);
    }

    /** Returns where the player would come to rest if the keys were released. */
    public Vec restingPoint() {
        return at.plus(velocity.times(Ticks.SECONDS * (1 - NIMBLENESS) / NIMBLENESS));
    }
}
