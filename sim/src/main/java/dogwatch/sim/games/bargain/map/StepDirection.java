package dogwatch.sim.games.bargain.map;

import dogwatch.sim.engine.Cell;
import java.util.List;
import java.util.Optional;

/** The eight ways to step, in the order in which every tie is broken. */
public enum StepDirection {
    N(0, -1),
    E(1, 0),
    S(0, 1),
    W(-1, 0),
    NE(1, -1),
    SE(1, 1),
    SW(-1, 1),
    NW(-1, -1);

    public static final List<StepDirection> ALL = List.of(values());
    public static final List<StepDirection> STRAIGHT = List.of(N, E, S, W);

    private final int dx;
    private final int dy;

    StepDirection(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    public int dx() {
        return dx;
    }

    public int dy() {
        return dy;
    }

    public boolean diagonal() {
        return dx != 0 && dy != 0;
    }

    public Cell from(Cell cell) {
        return new Cell(cell.column() + dx, cell.row() + dy);
    }

    /** Returns the heading of a step, or empty for (0, 0) and for anything longer than one step. */
    public static Optional<StepDirection> of(int dx, int dy) {
        for (StepDirection way : ALL) {
            if (way.dx == dx && way.dy == dy) {
                return Optional.of(way);
            }
        }
        return Optional.empty();
    }

    /** Returns the heading that brings both coordinates nearer to the target. The cells must differ. */
    public static StepDirection towards(Cell from, Cell to) {
        return of(Integer.signum(to.column() - from.column()), Integer.signum(to.row() - from.row()))
                .orElseThrow();
    }
}
