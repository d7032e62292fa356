package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.evasive.EvasiveView.Happening;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ship flying one plotted course. All that it will meet is known at the launch, and is told as its time comes. */
final class Flight {
    /** How near the ship must come to a hidden rock to see it by eye. */
    private static final double SIGHT = 0.14;

    /** Something that happens in flight. It has a rock if it is a near miss, a graze or a direct hit. */
    record Moment(double seconds, Happening what, @Nullable DriftingObject rock) {}

    private final Course course;
    private final Deque<Moment> coming;
    private int ticks;

    Flight(Course course, DebrisField stretch, EvasiveOptions.Ship ship) {
        this.course = course;
        List<Moment> moments = new ArrayList<>();
        for (int index = 0; index < Helm.BURNS; index++) {
            if (course.burns().get(index).fuel() > 0) {
                moments.add(new Moment(course.legs().get(index).startSeconds(), Happening.BURNED, null));
            }
        }
        for (DriftingObject rock : stretch.allRocks()) {
            double gap = course.gap(rock);
            if (gap < 0) {
                moments.add(new Moment(
                        firstTouch(rock), gap < -ship.grazeDepth() ? Happening.STRUCK : Happening.GRAZED, rock));
            } else if (gap <= ship.nearMissGap()) {
                moments.add(new Moment(course.nearestSeconds(rock), Happening.NEAR_MISS, rock));
            }
        }
        if (course.gap(stretch.pod()) < 0) {
            moments.add(new Moment(firstTouch(stretch.pod()), Happening.POD_TAKEN, null));
        }
        moments.add(new Moment(course.seconds(), Happening.GATE_PASSED, null));
        moments.sort(Comparator.comparingDouble(Moment::seconds));
        coming = new ArrayDeque<>(moments);
    }

    private double firstTouch(DriftingObject other) {
        double seconds = course.nearestSeconds(other);
        while (seconds > Ticks.SECONDS && distance(other, seconds) < other.radius() + Course.SHIP_RADIUS) {
            seconds -= Ticks.SECONDS;
        }
        return seconds;
    }

    private double distance(DriftingObject other, double seconds) {
        return course.at(seconds).distanceTo(other.at(seconds));
    }

    void tick() {
        ticks++;
    }

    /** Takes the next moment, if its time has come. */
    Optional<Moment> due() {
        Moment next = coming.peekFirst();
        return next != null && next.seconds() <= seconds() ? Optional.of(coming.removeFirst()) : Optional.empty();
    }

    boolean inSight(DriftingObject rock) {
        return distance(rock, seconds()) <= SIGHT;
    }

    double seconds() {
        return Ticks.toSeconds(ticks);
    }
}
