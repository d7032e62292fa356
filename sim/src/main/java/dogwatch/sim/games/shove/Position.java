package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;

/** The board as the player who is to move sees it. */
public record Position(Side mover, Side other) {
    public static final int COLUMNS = 10;
    public static final int ROWS = 5;
    public static final int FACES = 6;

    /** The first seat is on the left. Neither X can reach the other's O with one roll. */
    static final Position OPENING =
            new Position(new Side(new Cell(0, 2), new Cell(3, 2)), new Side(new Cell(9, 2), new Cell(6, 2)));

    public static boolean onBoard(Cell cell) {
        return cell.within(COLUMNS, ROWS);
    }

    static int index(Cell cell) {
        return cell.row() * COLUMNS + cell.column();
    }

    public Position flipped() {
        return new Position(/* mover= */ other, /* other= */ mover);
    }

    public boolean won() {
        return !onBoard(other.o());
    }

    /** Returns whether the mover's X may stand on the cell. */
    boolean free(Cell cell) {
        return onBoard(cell) && !blocks(cell) && !cell.equals(other.o());
    }

    private boolean blocks(Cell cell) {
        return cell.equals(mover.o()) || cell.equals(other.x());
    }

    /** Returns where the other player's O comes to rest after a shove. */
    Cell slide(Direction way, int length) {
        Cell at = other.o();
        for (int slid = 0; slid < length && onBoard(at) && !blocks(at.step(way)); slid++) {
            at = at.step(way);
        }
        return at;
    }

    Position with(Cell moversX, Cell othersO) {
        return new Position(new Side(moversX, mover.o()), new Side(other.x(), othersO));
    }
}
