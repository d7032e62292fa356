package dogwatch.sim.games.triangulation;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import java.util.List;

/** The part of a board that can be seen: the cloud that holds the source, and the rocks that block a probe's hearing. */
public record SearchArea(Disc cloud, List<Disc> rocks, double reach, double tolerance) {

    /** The scope's height, in widths. */
    public static final double HEIGHT = 0.72;

    /** A round thing on the scope. */
    public record Disc(Vec at, double radius) {

        public boolean contains(Vec point) {
            return at.distanceTo(point) < radius;
        }

        /** Returns how far a ray goes before it hits this disc, or infinity if it misses. */
        double hitAlong(Vec from, Vec direction) {
            Vec offset = at.minus(from);
            double along = offset.x() * direction.x() + offset.y() * direction.y();
            double aside = offset.x() * direction.y() - offset.y() * direction.x();
            return along <= 0 || Math.abs(aside) >= radius
                    ? Double.POSITIVE_INFINITY
                    : along - Math.sqrt(radius * radius - aside * aside);
        }
    }

    public SearchArea {
        rocks = List.copyOf(rocks);
    }

    public static boolean onScope(Vec point) {
        return Numbers.inRange(point.x(), 0, 1) && Numbers.inRange(point.y(), 0, HEIGHT);
    }

    public static Vec nearestOnScope(Vec point) {
        return new Vec(Numbers.clamp(point.x(), 0, 1), Numbers.clamp(point.y(), 0, HEIGHT));
    }

    /** Returns the unit vector at an angle in radians, clockwise from the right. */
    public static Vec direction(double angle) {
        return new Vec(StrictMath.cos(angle), StrictMath.sin(angle));
    }

    public boolean inRock(Vec point) {
        for (Disc rock : rocks) {
            if (rock.contains(point)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a probe can be sent there. It cannot fly into the cloud. */
    public boolean takesProbe(Vec point) {
        return onScope(point) && !cloud.contains(point) && !inRock(point);
    }

    public boolean mayHoldSource(Vec point) {
        return cloud.contains(point) && !inRock(point);
    }

    /** Returns how far a probe hears along a unit vector. */
    public double reachAlong(Vec probe, Vec direction) {
        double free = reach;
        for (Disc rock : rocks) {
            free = Math.min(free, rock.hitAlong(probe, direction));
        }
        return free;
    }

    public boolean hears(Vec probe, Vec point) {
        double distance = probe.distanceTo(point);
        return distance > 0 && distance <= reachAlong(probe, point.minus(probe).times(1 / distance));
    }
}
