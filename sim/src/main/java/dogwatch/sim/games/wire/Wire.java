package dogwatch.sim.games.wire;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;
import java.util.ArrayList;
import java.util.List;

/** One pair's wire, from the terminal where it was picked up to its tip. */
final class Wire {
    private final int colour;
    private final Cell left;
    private final Cell right;
    private List<Cell> cells = List.of();
    private int looseTicks;

    Wire(WirePuzzle puzzle, int colour) {
        this.colour = colour;
        this.left = puzzle.left(colour);
        this.right = puzzle.right(colour);
    }

    int colour() {
        return colour;
    }

    List<Cell> cells() {
        return cells;
    }

    Cell tip() {
        return cells.get(cells.size() - 1);
    }

    /** Returns the terminal that the wire has to reach. */
    Cell goal() {
        return cells.get(0).equals(left) ? right : left;
    }

    boolean joined() {
        return !cells.isEmpty() && tip().equals(goal());
    }

    /** Returns whether the wire is out of its terminal and plugged into nothing. */
    boolean loose() {
        return cells.size() > 1 && !joined();
    }

    int looseTicks() {
        return looseTicks;
    }

    void age() {
        looseTicks = loose() ? looseTicks + 1 : 0;
    }

    void startAt(Cell terminal) {
        cells = List.of(terminal);
        looseTicks = 0;
    }

    void extend(Cell cell, int refundTicks) {
        List<Cell> longer = new ArrayList<>(cells);
        longer.add(cell);
        cells = List.copyOf(longer);
        looseTicks = joined() ? 0 : Math.max(0, looseTicks - refundTicks);
    }

    void keep(int count) {
        cells = List.copyOf(cells.subList(0, count));
        if (!loose()) {
            looseTicks = 0;
        }
    }

    void digest(Digest out) {
        out.add(cells.size()).add(looseTicks);
        cells.forEach(cell -> cell.digest(out));
    }
}
