package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Vec;
import java.util.ArrayList;
import java.util.List;

/** Carves a floor's layout out of solid rock. The result may be several disconnected areas. */
final class FloorCarver {
    private static final int ROOM_COLUMNS = 4;
    private static final int ROOM_ROWS = 2;
    private static final int SMALLEST_ROOM = 3;
    private static final double EXTRA_CORRIDOR_CHANCE = 0.5;
    private static final double CAVE_OPEN_SHARE = 0.57;
    private static final int CAVE_SMOOTHINGS = 2;
    private static final int CAVE_OPEN_NEIGHBOURS = 5;
    private static final int HALL_WIDTH = 9;
    private static final int PILLAR_PITCH = 3;
    private static final double PILLAR_CHANCE = 0.75;
    private static final double MAZE_LOOP_CHANCE = 0.25;
    private static final int MAZE_CHAMBERS = 3;
    private static final int ARENA_HALF_WIDTH = 10;
    private static final int ARENA_PILLAR_PITCH = 5;
    private static final int RIGHT = TerrainGrid.COLUMNS - 2;
    private static final int BOTTOM = TerrainGrid.ROWS - 2;

    private final Rng rng;
    private TerrainGrid grid = new TerrainGrid(Terrain.WALL);

    private FloorCarver(Rng rng) {
        this.rng = rng;
    }

    static TerrainGrid carve(WallLayout layout, Rng rng) {
        FloorCarver carver = new FloorCarver(rng);
        switch (layout) {
            case ROOMS -> carver.rooms();
            case CAVES -> carver.caves();
            case HALLS -> carver.halls();
            case MAZE -> carver.maze();
            case ARENA -> carver.arena();
        }
        return carver.grid;
    }

    private void rooms() {
        int plotWidth = TerrainGrid.COLUMNS / ROOM_COLUMNS;
        int plotHeight = (TerrainGrid.ROWS - 1) / ROOM_ROWS;
        List<Cell> centres = new ArrayList<>();
        for (int plot = 0; plot < ROOM_COLUMNS * ROOM_ROWS; plot++) {
            int width = between(SMALLEST_ROOM + 1, plotWidth - 1);
            int height = between(SMALLEST_ROOM, plotHeight - 1);
            int left = plot / ROOM_ROWS * plotWidth + between(1, plotWidth - width);
            int top = plot % ROOM_ROWS * (plotHeight + 1) + between(1, plotHeight - height);
            fill(new Cell(left, top), new Cell(left + width - 1, top + height - 1), Terrain.FLOOR);
            centres.add(new Cell(left + width / 2, top + height / 2));
        }
        for (int upper = 0; upper < centres.size(); upper += ROOM_ROWS) {
            corridor(centres.get(upper), centres.get(upper + 1));
            int certain = rng.nextInt(ROOM_ROWS);
            for (int row = 0; row < ROOM_ROWS && upper > 0; row++) {
                if (row == certain || rng.chance(EXTRA_CORRIDOR_CHANCE)) {
                    corridor(centres.get(upper + row - ROOM_ROWS), centres.get(upper + row));
                }
            }
        }
    }

    private void corridor(Cell from, Cell to) {
        Cell bend = new Cell(to.column(), from.row());
        fill(from, bend, Terrain.FLOOR);
        fill(bend, to, Terrain.FLOOR);
    }

    private void caves() {
        TerrainGrid.CELLS.forEach(cell -> grid.set(cell, rng.chance(CAVE_OPEN_SHARE) ? Terrain.FLOOR : Terrain.WALL));
        for (int pass = 0; pass < CAVE_SMOOTHINGS; pass++) {
            TerrainGrid smoother = new TerrainGrid(Terrain.WALL);
            for (Cell cell : TerrainGrid.CELLS) {
                int open = grid.at(cell).solid() ? 0 : 1;
                for (StepDirection way : StepDirection.ALL) {
                    open += grid.at(way.from(cell)).solid() ? 0 : 1;
                }
                smoother.set(cell, open >= CAVE_OPEN_NEIGHBOURS ? Terrain.FLOOR : Terrain.WALL);
            }
            grid = smoother;
        }
    }

    private void halls() {
        for (int left = 1; left < RIGHT; left += HALL_WIDTH) {
            Cell corner = new Cell(left, between(1, PILLAR_PITCH));
            fill(corner, new Cell(left + HALL_WIDTH - 2, BOTTOM - rng.nextInt(PILLAR_PITCH)), Terrain.FLOOR);
            for (int row = corner.row() + 2; row < BOTTOM - 1; row += PILLAR_PITCH) {
                for (int column = left + 2; column < left + HALL_WIDTH - 2; column += PILLAR_PITCH) {
                    grid.set(new Cell(column, row), rng.chance(PILLAR_CHANCE) ? Terrain.WALL : Terrain.FLOOR);
                }
            }
            if (left > 1) {
                grid.set(new Cell(left - 1, between(PILLAR_PITCH, TerrainGrid.ROWS / 2 - 2)), Terrain.FLOOR);
                grid.set(new Cell(left - 1, between(TerrainGrid.ROWS / 2 + 1, BOTTOM - 2)), Terrain.FLOOR);
            }
        }
    }

    /** Carves a maze whose passages are two cells wide, so that there is room to dodge. */
    private void maze() {
        Cell first = new Cell(1, 1);
        fill(first, StepDirection.SE.from(first), Terrain.FLOOR);
        burrow(first);
        for (int chamber = 0; chamber < MAZE_CHAMBERS; chamber++) {
            Cell corner = new Cell(between(1, RIGHT - PILLAR_PITCH), between(1, BOTTOM - PILLAR_PITCH));
            fill(corner, new Cell(corner.column() + PILLAR_PITCH, corner.row() + PILLAR_PITCH), Terrain.FLOOR);
        }
    }

    private void burrow(Cell from) {
        for (StepDirection way : rng.shuffled(StepDirection.STRAIGHT)) {
            Cell gap = way.dx() + way.dy() > 0 ? way.from(way.from(from)) : way.from(from);
            Cell next = new Cell(from.column() + way.dx() * PILLAR_PITCH, from.row() + way.dy() * PILLAR_PITCH);
            if (!TerrainGrid.insideRim(next)) {
                continue;
            }
            if (grid.at(next).solid()) {
                fill(next, StepDirection.SE.from(next), Terrain.FLOOR);
                fill(gap, (way.dx() == 0 ? StepDirection.E : StepDirection.S).from(gap), Terrain.FLOOR);
                burrow(next);
            } else if (rng.chance(MAZE_LOOP_CHANCE)) {
                grid.set(gap, Terrain.FLOOR);
            }
        }
    }

    /** Carves an oval with pillars. It uses no randomness, so it is also the fallback layout. */
    private void arena() {
        Vec middle = new Vec(TerrainGrid.COLUMNS, TerrainGrid.ROWS).times(0.5);
        for (Cell cell : TerrainGrid.CELLS) {
            Vec offset = cell.centre().minus(middle);
            boolean inside = new Vec(offset.x() / (ARENA_HALF_WIDTH + 1), offset.y() / (middle.y() - 1)).length() < 1;
            boolean pillar = (int) Math.abs(offset.x()) == ARENA_PILLAR_PITCH - 1 && (int) Math.abs(offset.y()) == 2;
            grid.set(cell, inside && !pillar ? Terrain.FLOOR : Terrain.WALL);
        }
    }

    private void fill(Cell corner, Cell opposite, Terrain terrain) {
        for (int row = Math.min(corner.row(), opposite.row()); row <= Math.max(corner.row(), opposite.row()); row++) {
            for (int column = Math.min(corner.column(), opposite.column());
                    column <= Math.max(corner.column(), opposite.column());
                    column++) {
                grid.set(new Cell(column, row), terrain);
            }
        }
    }

    private int between(int least, int most) {
        return least + rng.nextInt(most - least + 1);
    }
}
