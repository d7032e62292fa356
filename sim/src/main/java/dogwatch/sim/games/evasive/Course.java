package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * The path that a set of burns gives, as one straight leg after each burn. The last leg ends level with the gate.
 * Distances are in widths of the chart, and times count from the launch.
 */
public record Course(List<Burn> burns, List<Leg> legs) {
    public static final double SHIP_RADIUS = 0.014;

    /** The coast from one burn to the next. */
    public record Leg(Vec from, Vec velocity, double startSeconds, double seconds) {
        public Vec to() {
            return from.plus(velocity.times(seconds));
        }

        public double endSeconds() {
            return startSeconds + seconds;
        }

        /** Returns how long after the leg's start the ship is nearest to the other. */
        private double nearestAfter(DriftingObject other) {
            Vec apart = other.at(startSeconds).minus(from);
            Vec closing = velocity.minus(other.drift());
            double speedSquared = closing.x() * closing.x() + closing.y() * closing.y();
            return speedSquared == 0
                    ? 0
                    : Numbers.clamp((apart.x() * closing.x() + apart.y() * closing.y()) / speedSquared, 0, seconds);
        }

        private double gap(DriftingObject other) {
            double after = nearestAfter(other);
            return from.plus(velocity.times(after)).distanceTo(other.at(startSeconds + after))
                    - other.radius()
                    - SHIP_RADIUS;
        }
    }

    public Course {
        burns = List.copyOf(burns);
        legs = List.copyOf(legs);
    }

    public int fuel() {
        return Burn.fuelOf(burns);
    }

    public Leg lastLeg() {
        return legs.get(legs.size() - 1);
    }

    public double seconds() {
        return lastLeg().endSeconds();
    }

    /** Returns the number of the leg that the ship is on at a time, from 0. */
    public int legAt(double seconds) {
        int index = legs.size() - 1;
        while (index > 0 && seconds < legs.get(index).startSeconds()) {
            index--;
        }
        return index;
    }

    public Vec at(double seconds) {
        Leg leg = legs.get(legAt(seconds));
        return leg.from().plus(leg.velocity().times(seconds - leg.startSeconds()));
    }

    public boolean staysOnChart() {
        for (Leg leg : legs) {
            if (!onChart(leg.to().y())) {
                return false;
            }
        }
        return true;
    }

    static boolean onChart(double y) {
        return Numbers.inRange(y, SHIP_RADIUS, EvasiveView.HEIGHT - SHIP_RADIUS);
    }

    public boolean reaches(Gate gate) {
        return staysOnChart() && gate.admits(lastLeg().to().y());
    }

    /** Returns the least room between the hull and the other during the flight. It is negative if they touch. */
    public double gap(DriftingObject other) {
        double least = Double.MAX_VALUE;
        for (int index = 0; index < legs.size(); index++) {
            least = Math.min(least, legs.get(index).gap(other));
        }
        return least;
    }

    /** Returns the least room between the hull and any of the others. */
    public double gap(List<DriftingObject> others) {
        double least = Double.MAX_VALUE;
        for (int index = 0; index < others.size(); index++) {
            least = Math.min(least, gap(others.get(index)));
        }
        return least;
    }

    /** Returns the time at which the ship is nearest to the other. */
    public double nearestSeconds(DriftingObject other) {
        Leg nearest = Collections.min(legs, Comparator.comparingDouble(leg -> leg.gap(other)));
        return nearest.startSeconds() + nearest.nearestAfter(other);
    }
}
