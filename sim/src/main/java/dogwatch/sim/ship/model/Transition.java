package dogwatch.sim.ship.model;

import java.util.List;

/** The ship after a command, and what happened on the way. */
public record Transition(ShipState state, List<ShipState.LogEntry> entries) {
    public Transition {
        entries = List.copyOf(entries);
    }

    public List<ShipEvent> events() {
        return entries.stream().map(ShipState.LogEntry::event).toList();
    }
}
