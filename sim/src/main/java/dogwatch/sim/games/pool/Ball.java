package dogwatch.sim.games.pool;

import dogwatch.sim.engine.Vec;

/** A ball on the table. Lengths are metres, from the top left corner of the cloth. */
public record Ball(int number, Vec at) {
    public static final int CUE = 0;
    public static final int EIGHT = 8;
    public static final int HIGHEST = 15;
    public static final double RADIUS = 0.034;

    /** The two groups of balls, one for each side. */
    public enum Group {
        SOLIDS,
        STRIPES;

        public boolean has(int number) {
            return this == SOLIDS ? number > CUE && number < EIGHT : number > EIGHT;
        }

        Group other() {
            return this == SOLIDS ? STRIPES : SOLIDS;
        }
    }
}
