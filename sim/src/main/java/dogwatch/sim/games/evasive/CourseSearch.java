package dogwatch.sim.games.evasive;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A bot's thinking about one stretch. It weighs the courses to the gate a few at a time, roughly cheapest first,
 * against its own idea of how the rocks drift. That idea is off by more for a faster rock and a looser aim.
 */
final class CourseSearch {
    /** The bot is out by its aim error when it judges where a rock will be after drifting this far. */
    private static final double JUDGED_DRIFT = 0.25;

    /** How far from cheapest-first the order of its ideas strays, in units of fuel. */
    private static final double DISORDER = 3;

    /** The room that it wants from every rock, as a multiple of its aim error. */
    private static final double CAUTION = 2;

    /** What being that far from the rocks is worth, and what the pod is worth, in units of fuel. */
    private static final double ROOM_WORTH = 30;

    private static final double POD_WORTH = 4;

    private record Idea(Course course, double order) {}

    private final SkillProfile profile;
    private final Rng rng;
    private final EvasiveView.Chart chart;
    private final List<Course> ideas;

    /** The average of its looks at each rock. */
    private final List<DriftingObject> believed;

    private int looks;
    private int weighed;
    private Course best;
    private double bestWorth = -Double.MAX_VALUE;

    CourseSearch(EvasiveView view, SkillProfile profile, Rng rng) {
        this.profile = profile;
        this.rng = rng;
        chart = view.chart();
        believed = new ArrayList<>(chart.rocks());
        ideas = new ArrayList<>(chart.helm().coursesTo(chart.gate(), view.tank()).stream()
                .map(course -> new Idea(course, course.fuel() + rng.between(0, DISORDER)))
                .sorted(Comparator.comparingDouble(Idea::order))
                .map(Idea::course)
                .toList());
        best = ideas.get(0);
        look(view);
    }

    /** Judges every rock's drift again, and averages that with what it thought before. */
    void look(EvasiveView view) {
        looks++;
        for (DriftingObject rock : view.chart().rocks()) {
            double spread = profile.aimError() * rock.drift().length() / JUDGED_DRIFT;
            Vec judged = rock.drift().plus(new Vec(rng.gaussian(), rng.gaussian()).times(spread));
            Vec before = believed.get(rock.id()).drift();
            believed.set(
                    rock.id(), rock.withDrift(before.plus(judged.minus(before).times(1.0 / looks))));
        }
    }

    /** Starts weighing from the cheapest again, without the course that turned out to be bad. */
    void reject(Course bad) {
        if (ideas.size() > 1) {
            ideas.remove(bad);
        }
        weighed = 0;
        bestWorth = -Double.MAX_VALUE;
    }

    void weigh(int count) {
        for (int end = Math.min(ideas.size(), weighed + count); weighed < end; weighed++) {
            Course course = ideas.get(weighed);
            DriftingObject pod = chart.pod();
            double worth = ROOM_WORTH * Math.min(1, room(course) / wantedRoom())
                    + (pod != null && course.gap(pod) < -profile.aimError() / 2 ? POD_WORTH : 0)
                    - course.fuel();
            if (worth > bestWorth) {
                bestWorth = worth;
                best = course;
            }
        }
    }

    double room(Course course) {
        return Math.min(course.gap(believed), course.gap(chart.blindPatches()) + profile.aimError());
    }

    private double wantedRoom() {
        return CAUTION * profile.aimError();
    }

    /** Returns whether it has run out of ideas, or the best so far leaves the given share of the room that it wants. */
    boolean settled(double share) {
        return weighed == ideas.size() || room(best) >= share * wantedRoom();
    }

    Course best() {
        return best;
    }
}
