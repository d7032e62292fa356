package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/** The puck's position and velocity, in rink units and rink units a second. */
public record Puck(Vec at, Vec velocity) {
    /** The share of a striking face's sideways motion that the puck takes up, so that shots go where they are aimed. */
    private static final double STICK_GRIP = 0.65;

    Puck slid(double seconds, HockeyOptions.Slide slide) {
        return new Puck(at.plus(velocity.times(seconds)), velocity.times(1 - slide.drag() * seconds));
    }

    /** Returns the puck after bouncing off the boards, or the same object if it does not touch them. */
    Puck offBoards(HockeyOptions.Slide slide) {
        Vec over = Rink.betweenPosts(at.y()) ? Vec.ZERO : Rink.overhang(at, Rink.PUCK_RADIUS);
        if (over.equals(Vec.ZERO)) {
            return this;
        }
        Vec out = Directions.unit(over);
        double closing = Math.max(0, Directions.dot(velocity, out));
        return new Puck(at.minus(over), velocity.minus(out.times(closing * (1 + slide.boardBounce()))));
    }

    /** Returns the puck after bouncing off the box, or the same object if it does not touch it. */
    Puck off(Hitbox box, HockeyOptions.Slide slide) {
        Vec push = box.pushOn(at, Rink.PUCK_RADIUS);
        if (push.equals(Vec.ZERO)) {
            return this;
        }
        Vec out = Directions.unit(push);
        Vec relative = velocity.minus(box.velocity());
        double closing = -Directions.dot(relative, out);
        if (closing <= 0) {
            return new Puck(at.plus(push), velocity);
        }
        Vec sideways = relative.plus(out.times(closing)).times(1 - STICK_GRIP);
        Vec rebound = box.velocity().plus(sideways).plus(out.times(closing * slide.stickBounce()));
        return new Puck(at.plus(push), Directions.capped(rebound, slide.topSpeed()));
    }

    boolean inGoal() {
        return Math.abs(at.x()) > Rink.HALF_LENGTH;
    }

    /** Returns whether the puck is heading straight into that side's goal faster than the given speed. */
    boolean threatens(int side, double leastSpeed) {
        double closing = -TwoASide.forward(side) * velocity.x();
        return closing > leastSpeed
                && Rink.betweenPosts(
                        at.y() + velocity.y() * Math.abs(Rink.goalOf(side).x() - at.x()) / closing);
    }
}
