package dogwatch.sim.games.duct;

import dogwatch.sim.engine.Direction;
import java.util.ArrayList;
import java.util.List;

/** A straight run of squares, such as "up 2". */
record Leg(Direction way, int squares) {
    static final int LONGEST = 6;

    /** Joins single steps into runs. */
    static List<Leg> of(List<Direction> steps) {
        List<Leg> legs = new ArrayList<>();
        for (Direction way : steps) {
            int last = legs.size() - 1;
            if (last >= 0 && legs.get(last).way() == way) {
                legs.set(last, new Leg(way, legs.get(last).squares() + 1));
            } else {
                legs.add(new Leg(way, 1));
            }
        }
        return legs;
    }
}
