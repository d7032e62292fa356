package dogwatch.sim.games.hockey;

import dogwatch.sim.engine.TwoASide;
import dogwatch.sim.engine.Vec;

/** The puck. Speeds are units of the rink a second. */
public record Puck(Vec at, Vec velocity) {
    /** Along the face that strikes it, it takes up this share of that face's motion, so that shots go where they are aimed. */
    private static final double STICK_GRIP = 0.65;

    Puck slid(double seconds, HockeyOptions.Slide slide) {
        return new Puck(at.plus(velocity.times(seconds)), velocity.times(1 - slide.drag() * seconds));
    }

    /** The same object if it does not touch them. */
    Puck offBoards(HockeyOptions.Slide slide) {
        Vec over = Rink.betweenPosts(at.y()) ? Vec.ZERO : Rink.overhang(at, Rink.PUCK_RADIUS);
        if (over.equals(Vec.ZERO)) {
            return this;
        }
        Vec out = Directions.unit(over);
        double closing = Math.max(0, Directions.dot(velocity, out));
        return new Puck(at.minus(over), velocity.minus(out.times(closing * (1 + slide.boardBounce()))));
    }

    /** The same object if it does not touch the box. */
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

    /** Whether it would go straight into that side's goal, at some speed. */
    boolean threatens(int side, double leastSpeed) {
        double closing = -TwoASide.forward(side) * velocity.x();
        return closing > leastSpeed
                && Rink.betweenPosts(
                        at.y() + velocity.y() * Math.abs(Rink.goalOf(side).x() - at.x()) / closing);
    }
}
