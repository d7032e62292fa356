package dogwatch.app.host;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.ship.model.ShipState;

/** An event that a host publishes to other programs. Ids always increase, and are never reused. */
public sealed interface HostEvent {
    long id();

    /** A watch has begun. It comes before all of that watch's other events. */
    @StoredAs("watch_started")
    record WatchStarted(long id, String watchId, String name) implements HostEvent {}

    /** The ship has written an entry in its log. */
    @StoredAs("logged")
    record Logged(long id, ShipState.LogEntry entry) implements HostEvent {}
}
