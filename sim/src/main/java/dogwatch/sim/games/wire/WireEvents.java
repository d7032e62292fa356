package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Cell;
import java.util.ArrayList;
import java.util.List;

/** The latest happenings of a match. */
final class WireEvents {
    /** More than one frame's input can cause. */
    private static final int KEPT = 32;

    private List<WireView.Event> latest = List.of();
    private int serial;

    void add(WireView.Happening what, Cell cell, int colour) {
        List<WireView.Event> next = new ArrayList<>(latest.subList(latest.size() < KEPT ? 0 : 1, latest.size()));
        next.add(new WireView.Event(++serial, what, cell, colour));
        latest = List.copyOf(next);
    }

    List<WireView.Event> latest() {
        return latest;
    }
}
