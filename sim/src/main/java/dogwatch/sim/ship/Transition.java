package dogwatch.sim.ship;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The ship after a command, and what happened on the way. */
public record Transition(ShipState state, List<ShipState.LogEntry> entries) {
    public Transition {
        entries = List.copyOf(entries);
    }

    public List<ShipEvent> events() {
        return entries.stream().map(ShipState.LogEntry::event).toList();
    }

    /** With those of the steps between an earlier ship and this one, as far as the log still holds them. */
    public List<ShipEvent> eventsSince(ShipState earlier) {
        int seen = earlier.log().stream()
                .mapToInt(ShipState.LogEntry::number)
                .max()
                .orElse(0);
        return Stream.concat(state.log().stream(), entries.stream())
                .filter(entry -> entry.number() > seen)
                .distinct()
                .sorted(Comparator.comparingInt(ShipState.LogEntry::number))
                .map(ShipState.LogEntry::event)
                .toList();
    }
}
