package dogwatch;

/** How long the tests that try to break things go on. */
public final class Trials {
    private Trials() {}

    /** The first in a plain build, and the second under the faults profile. */
    public static int of(int quick, int full) {
        return Boolean.getBoolean("faults.full") ? full : quick;
    }
}
