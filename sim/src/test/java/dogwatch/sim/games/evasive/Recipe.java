package dogwatch.sim.games.evasive;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The ways to play that need no look at the rocks. Each takes the course to the gate that it ranks lowest. */
enum Recipe {
    CHEAPEST,
    STRAIGHT_AT_THE_GATE,
    TURN_LATE,
    HUG_THE_TOP,
    HUG_THE_BOTTOM,
    FULL_SPEED,
    BRAKE_HARD,
    FOLLOW_THE_POD;

    Course choose(EvasiveView view) {
        Gate gate = view.chart().gate();
        return Collections.min(
                view.chart().helm().coursesTo(gate, view.tank()),
                Comparator.<Course>comparingDouble(course -> rank(course, view))
                        .thenComparingInt(Course::fuel)
                        .thenComparingDouble(
                                course -> Math.abs(course.lastLeg().to().y() - gate.middle())));
    }

    private double rank(Course course, EvasiveView view) {
        List<Burn> burns = course.burns();
        double height =
                course.legs().get(0).to().y() + course.legs().get(1).to().y();
        return switch (this) {
            case CHEAPEST -> 0;
            case STRAIGHT_AT_THE_GATE -> burns.get(1).fuel() + burns.get(2).fuel();
            case TURN_LATE -> 2 * burns.get(0).fuel() + burns.get(1).fuel();
            case HUG_THE_TOP -> height;
            case HUG_THE_BOTTOM -> -height;
            case FULL_SPEED -> course.seconds();
            case BRAKE_HARD -> -course.seconds();
            case FOLLOW_THE_POD ->
                Math.max(0, course.gap(requireNonNull(view.chart().pod())));
        };
    }
}
