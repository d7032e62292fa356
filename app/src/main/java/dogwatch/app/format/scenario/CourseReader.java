package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.Lane;
import java.util.List;

/** Reads a scenario's course: its written forks, and the lanes from which the rest are drawn. */
final class CourseReader {
    private static final int FEWEST_LANES = 2;
    private static final int MOST_LANES = 3;
    private static final double CLOSEST_FORKS = 20;

    private CourseReader() {}

    static CoursePlan read(LenientJsonNode course) {
        course.withKeys("forks", "lanes");
        List<Lane> lanes = course.optional("lanes").isEmpty()
                ? CoursePlan.USUAL.lanes()
                : ScenarioIds.entries(course, "lanes").stream()
                        .map(lane -> lane.keyword("lane", Lane.class))
                        .distinct()
                        .toList();
        if (lanes.size() == 1) {
            course.required("lanes").reportError(ErrorText.say("course.one_lane"));
        }
        return new CoursePlan(
                true,
                ScenarioIds.entries(course, "forks").stream()
                        .map(CourseReader::fork)
                        .toList(),
                lanes);
    }

    private static CoursePlan.ForkPlan fork(LenientJsonNode entry) {
        entry.withKeys("at", "after", "lanes");
        List<CoursePlan.Branch> branches = ScenarioIds.entries(entry, "lanes").stream()
                .map(CourseReader::branch)
                .toList();
        long different =
                branches.stream().map(CoursePlan.Branch::lane).distinct().count();
        if (different < FEWEST_LANES || different > MOST_LANES || different < branches.size()) {
            entry.required("lanes").reportError(ErrorText.say("course.fork_lanes", FEWEST_LANES, MOST_LANES));
        }
        return new CoursePlan.ForkPlan(
                ShipTime.millis(entry.seconds("at", 0, ScenarioIds.LONGEST_DURATION, 0)),
                entry.number("after", CLOSEST_FORKS, Condition.NO_LIMIT, CoursePlan.USUAL_SPACING),
                branches);
    }

    /** Reads a lane. A bare name is shorthand for one whose contents are drawn by lot. */
    private static CoursePlan.Branch branch(LenientJsonNode given) {
        if (!given.isObject()) {
            return new CoursePlan.Branch(given.keyword("lane", Lane.class), null);
        }
        return new CoursePlan.Branch(
                given.withKeys("lane", "holds").required("lane").keyword("lane", Lane.class),
                given.keyword("holds", ErrorText.say("script.kind_contact"), ContactKind.class)
                        .orElse(null));
    }
}
