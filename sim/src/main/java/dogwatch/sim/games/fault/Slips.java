package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Rng;

/** Picks wrong values. */
final class Slips {
    private Slips() {}

    /** Returns any value below the bound except the given one. */
    static int other(int value, int bound, Rng rng) {
        return (value + 1 + rng.nextInt(bound - 1)) % bound;
    }
}
