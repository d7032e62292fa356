package dogwatch.sim.games.duct;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Deals empty ducts: a maze with long runs, a few solid squares, and loops that give a choice of ways. */
final class MazeDealer {
    private static final int SOLID_SQUARES = 2;
    private static final int SQUARES_TO_A_LOOP = 5;
    private static final double STRAIGHT_ON = 0.55;

    private final int columns;
    private final int rows;
    private final Rng rng;
    private final List<Duct> ducts;
    private final List<Cell> solid = new ArrayList<>();

    MazeDealer(int columns, int rows, Rng rng) {
        this.columns = columns;
        this.rows = rows;
        this.rng = rng;
        ducts = new ArrayList<>(Collections.nCopies(columns * rows, Duct.SOLID));
    }

    DuctMap deal() {
        // The solid squares are away from the edge, so they cannot wall off a corner.
        for (int count = 0; count < SOLID_SQUARES; count++) {
            solid.add(new Cell(1 + rng.nextInt(columns - 2), 1 + rng.nextInt(rows - 2)));
        }
        dig(new Cell(rng.nextInt(columns), 0), Direction.DOWN);
        int loops = ducts.size() / SQUARES_TO_A_LOOP;
        while (loops > 0) {
            Cell cell = new Cell(rng.nextInt(columns), rng.nextInt(rows));
            Direction way = rng.pick(List.of(Direction.values()));
            if (usable(cell) && usable(cell.step(way)) && !at(cell).ways().contains(way)) {
                join(cell, way);
                loops--;
            }
        }
        return new DuctMap(columns, ducts);
    }

    private void dig(Cell cell, Direction heading) {
        List<Direction> ways = rng.shuffled(List.of(Direction.values()));
        if (rng.chance(STRAIGHT_ON)) {
            ways.add(0, heading);
        }
        for (Direction way : ways) {
            Cell next = cell.step(way);
            if (usable(next) && at(next).ways().isEmpty()) {
                join(cell, way);
                dig(next, way);
            }
        }
    }

    private boolean usable(Cell cell) {
        return cell.within(columns, rows) && !solid.contains(cell);
    }

    private void join(Cell cell, Direction way) {
        Cell next = cell.step(way);
        ducts.set(indexOf(cell), at(cell).opened(way));
        ducts.set(indexOf(next), at(next).opened(Duct.opposite(way)));
    }

    private Duct at(Cell cell) {
        return ducts.get(indexOf(cell));
    }

    private int indexOf(Cell cell) {
        return cell.row() * columns + cell.column();
    }
}
