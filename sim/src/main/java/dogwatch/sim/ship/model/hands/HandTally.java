package dogwatch.sim.ship.model.hands;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What one person has done as a hand in this watch.
 *
 * @param points what their chores and deeds have earned, beside the points of the tasks that they finished
 * @param rescues how many they have carried to safety or treated
 * @param missed the rounds that ran out
 */
@RecordBuilder
public record HandTally(
        String name, int points, int repairs, int rounds, int chores, int fires, int breaches, int rescues, int missed)
        implements HandTallyBuilder.With {
    public static HandTally none(String name) {
        return new HandTally(name, 0, 0, 0, 0, 0, 0, 0, 0);
    }

    public HandTally earning(int more) {
        return withPoints(points + more);
    }
}
