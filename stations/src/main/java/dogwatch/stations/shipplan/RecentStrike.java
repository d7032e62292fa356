package dogwatch.stations.shipplan;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A strike that has only just landed.
 *
 * @param number the number of its log entry, by which a screen tells a new hit from one that it has shown
 */
public record RecentStrike(int number, ShipEvent.Struck blow) {
    private static final long FRESH_MILLIS = 5000;

    public static Optional<RecentStrike> latest(ShipState ship) {
        for (int i = ship.log().size() - 1; i >= 0; i--) {
            ShipState.LogEntry entry = ship.log().get(i);
            if (ship.now() - entry.at() > FRESH_MILLIS) {
                break;
            } else if (entry.event() instanceof ShipEvent.Struck blow) {
                return Optional.of(new RecentStrike(entry.number(), blow));
            }
        }
        return Optional.empty();
    }

    /** Returns when the first strike known to be aimed at the room will land. */
    public static OptionalLong dueIn(ShipState ship, Compartment room) {
        return ship.sensors().contacts().stream()
                .filter(contact -> contact.knownToHit(room))
                .mapToLong(contact -> requireNonNull(contact.strike()).at())
                .min();
    }
}
