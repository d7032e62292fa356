package dogwatch.sim.engine;

/** A square of a grid, counted from 0 at the top left. */
public record Cell(int column, int row) {
    public Cell step(Direction direction) {
        return new Cell(column + direction.columns(), row + direction.rows());
    }

    /** Returns the number of horizontal and vertical steps to the other cell, ignoring obstacles. */
    public int stepsTo(Cell other) {
        return Math.abs(column - other.column) + Math.abs(row - other.row);
    }

    /** Returns the number of steps to the other cell when a diagonal counts as one step. */
    public int kingStepsTo(Cell other) {
        return Math.max(Math.abs(column - other.column), Math.abs(row - other.row));
    }

    public boolean within(int columns, int rows) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    /** Returns the cell's centre, where a cell is one unit wide. */
    public Vec centre() {
        return new Vec(column + 0.5, row + 0.5);
    }

    public void digest(Digest out) {
        out.add(column).add(row);
    }
}
