package org.example.icerun;

import java.util.List;

/** All that a player or a bot can see, at one moment. Places run from 0 to 1, across and down. */
public record View(double tug, double reach, double fallSpeed, List<Lump> lumps, int ice, int iceNeeded, int hits) {
    /** How far down the board the scoop is. */
    static final double SCOOP_LINE = 0.78;

    static final int HITS_TO_WRECK = 3;

    public View {
        lumps = List.copyOf(lumps);
    }

    /** {@code UNKNOWN} is either of the others, seen through jamming. */
    public enum Kind {
        ICE,
        ROCK,
        UNKNOWN
    }

    /** Something that falls. Its id tells the screen which piece to move. */
    public record Lump(int id, Kind kind, double x, double y) {
        Lump as(Kind other) {
            return new Lump(id, other, x, y);
        }

        Lump lower(double by) {
            return new Lump(id, kind, x, y + by);
        }
    }
}
