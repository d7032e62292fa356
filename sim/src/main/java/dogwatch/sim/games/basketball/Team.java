package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;

/** The two teams. Home is the first seat's, and attacks to the right. */
public enum Team {
    HOME,
    AWAY;

    public static final int SIZE = 3;

    public Team other() {
        return this == HOME ? AWAY : HOME;
    }

    /** Returns the square under the hoop that this team shoots at. */
    public Cell hoop() {
        return own(new Cell(Court.COLUMNS - 1, Court.ROWS / 2));
    }

    /** Converts a square given for the home team to the matching one for this team. */
    Cell own(Cell home) {
        return this == HOME ? home : new Cell(Court.COLUMNS - 1 - home.column(), home.row());
    }
}
