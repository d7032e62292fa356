package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;

/** Home is the first seat's, and attacks to the right. */
public enum Team {
    HOME,
    AWAY;

    public static final int SIZE = 3;

    public Team other() {
        return this == HOME ? AWAY : HOME;
    }

    /** The square under the hoop that it shoots at. */
    public Cell hoop() {
        return own(new Cell(Court.COLUMNS - 1, Court.ROWS / 2));
    }

    /** A square that is given for the home team, as it is for this one. */
    Cell own(Cell home) {
        return this == HOME ? home : new Cell(Court.COLUMNS - 1 - home.column(), home.row());
    }
}
