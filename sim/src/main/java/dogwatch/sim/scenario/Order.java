package dogwatch.sim.scenario;

import dogwatch.sim.contract.Station;
import java.util.List;

/**
 * What must be done on the panels.
 *
 * @param holdSeconds how long the goals must all hold, without a break
 * @param judgedAtExpiry whether all that counts is how things stand when the time is up, as when bracing for a strike
 */
public record Order(List<Condition> goals, int holdSeconds, boolean judgedAtExpiry) {
    /** The order of an option that needs no work. It is met by choosing that option. */
    public static final Order NO_GOALS = new Order(List.of(), 0, false);

    public Order {
        goals = List.copyOf(goals);
    }

    public static Order hold(int seconds, Condition... goals) {
        return new Order(List.of(goals), seconds, false);
    }

    public static Order reach(Condition... goals) {
        return hold(0, goals);
    }

    public static Order brace(Condition... goals) {
        return new Order(List.of(goals), 0, true);
    }

    public boolean needs(Station station) {
        for (Condition goal : goals) {
            if (goal.station().orElse(null) == station) {
                return true;
            }
        }
        return false;
    }
}
