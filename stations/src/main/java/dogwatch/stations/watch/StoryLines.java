package dogwatch.stations.watch;

import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Schedules the story's lines on the banner and the viewscreen, so that each stays long enough to be read. */
public final class StoryLines {
    private static final long LEAST_MILLIS = 4000;
    private static final long MILLIS_PER_LETTER = 50;

    /** A line delayed by this much gets a shorter turn, so that a long run of lines can catch up. */
    private static final long FAR_BEHIND_MILLIS = 30_000;

    private static final long HURRIED_MILLIS = 1000;

    /** A line, when it was said, and when its turn begins. Times are milliseconds into the watch. */
    public record Turn(String text, long saidAt, long from) {
        private long until() {
            boolean behind = from - saidAt >= FAR_BEHIND_MILLIS;
            return from + (behind ? HURRIED_MILLIS : Math.max(LEAST_MILLIS, MILLIS_PER_LETTER * text.length()));
        }
    }

    private StoryLines() {}

    /** Returns the line to show, or empty if the log, which keeps only recent entries, has none. */
    public static Optional<Turn> current(ShipState ship) {
        List<Turn> turns = turns(ship);
        if (turns.isEmpty()) {
            return Optional.empty();
        }
        Turn last = turns.get(turns.size() - 1);
        int started =
                (int) turns.stream().filter(turn -> turn.from() <= ship.now()).count();
        // While the ship's time is stopped, later turns never come, so the waiting lines are shown at once.
        if (ship.moderation().paused() && last.saidAt() == ship.now()) {
            return Optional.of(last);
        } else if (!ship.running()) {
            String rest = turns.stream().skip(started - 1L).map(Turn::text).collect(Collectors.joining(" "));
            return Optional.of(
                    new Turn(rest, last.saidAt(), turns.get(started - 1).from()));
        }
        return Optional.of(turns.get(started - 1));
    }

    private static List<Turn> turns(ShipState ship) {
        List<Turn> turns = new ArrayList<>();
        long freeAt = 0;
        for (ShipState.LogEntry entry : ship.log()) {
            if (entry.event() instanceof ShipEvent.Announced line) {
                Turn turn = new Turn(line.text(), entry.at(), Math.max(entry.at(), freeAt));
                turns.add(turn);
                freeAt = turn.until();
            }
        }
        return turns;
    }
}
