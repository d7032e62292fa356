package dogwatch.sim.games.farming;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Where things are in the hydroponics bay. A plot is one unit square, and the shed's front is at a y of 0. */
public final class GardenLayout {
    public static final int COLUMNS = 6;
    public static final int ROWS = 4;
    public static final int PLOTS = COLUMNS * ROWS;
    public static final double WIDTH = 12.5;
    public static final double HEIGHT = 5;

    /** Where a farmer stands to use the trough, which runs down the far side. */
    public static final Vec TROUGH = new Vec(11.4, 2.5);

    private static final List<Tool> RACKS = List.of(Tool.values());
    private static final Vec FIELD = new Vec(5, 0.5);
    private static final Vec FIRST_RACK = new Vec(0.85, 0.45);
    private static final double RACK_DEPTH = 1.1;
    private static final double TROUGH_REACH = 0.3;
    private static final double NEAREST = 0.3;
    private static final double LEFTMOST = 0.4;
    private static final double FURTHEST = 4.8;

    /**
     * The stores fill the corner below the shed, up to a sloping edge that starts here. The edge is straight, so no
     * straight walk between two walkable places crosses it.
     */
    private static final double CORNER_TOP = 1.2;

    private static final double CORNER_SLOPE = 0.8;

    private GardenLayout() {}

    /** Returns the centre of a plot. Plots are numbered row by row from the top left. */
    public static Vec centreOf(int plot) {
        return FIELD.plus(new Cell(plot % COLUMNS, plot / COLUMNS).centre());
    }

    public static OptionalInt plotAt(Vec place) {
        Cell cell = new Cell((int) Math.floor(place.x() - FIELD.x()), (int) Math.floor(place.y() - FIELD.y()));
        return cell.within(COLUMNS, ROWS) ? OptionalInt.of(cell.row() * COLUMNS + cell.column()) : OptionalInt.empty();
    }

    /** Returns where a farmer stands to take the tool, on the mat in front of its rack. */
    public static Vec rackOf(Tool tool) {
        return FIRST_RACK.plus(new Vec(Keys.position(tool), 0));
    }

    public static Optional<Tool> rackAt(Vec place) {
        long index = Math.round(place.x() - FIRST_RACK.x());
        return place.y() <= RACK_DEPTH && index >= 0 && index < RACKS.size()
                ? Optional.of(RACKS.get((int) index))
                : Optional.empty();
    }

    public static boolean byTheTrough(Vec place) {
        return place.x() >= TROUGH.x() - TROUGH_REACH;
    }

    /** Returns the place itself if a farmer can stand there, or else a nearby place where they can. */
    public static Vec walkable(Vec place) {
        double x = Numbers.clamp(place.x(), LEFTMOST, TROUGH.x());
        return new Vec(x, Numbers.clamp(place.y(), NEAREST, Math.min(FURTHEST, CORNER_TOP + CORNER_SLOPE * x)));
    }
}
