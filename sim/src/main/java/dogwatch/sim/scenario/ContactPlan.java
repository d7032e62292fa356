package dogwatch.sim.scenario;

import org.jspecify.annotations.Nullable;

/**
 * A harmless contact as a scenario or the captain's survey describes it.
 *
 * @param bearing degrees, or null for a random bearing
 * @param range kilometres
 * @param stays seconds; 0 for the rest of the watch
 * @param speed kilometres a second at which it flies the ship's way
 */
public record ContactPlan(
        String id,
        @Nullable String name,
        ContactKind kind,
        @Nullable Double bearing,
        double range,
        int stays,
        double speed) {
    /** Creates the plan of a nameless contact that lies still. */
    public static ContactPlan of(String id, ContactKind kind, @Nullable Double bearing, double range, int stays) {
        return new ContactPlan(id, null, kind, bearing, range, stays, 0);
    }
}
