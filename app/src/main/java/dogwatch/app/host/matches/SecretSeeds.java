package dogwatch.app.host.matches;

import java.security.SecureRandom;

/** Deals the seeds of shared matches. None can be worked out from another, or from the ship's. Tests bind a fixed one. */
public class SecretSeeds {
    /** A seed has 48 bits, so that it survives a JSON reader that holds numbers as doubles. */
    private static final long BOUND = 1L << 48;

    public long next() {
        return new SecureRandom().nextLong(BOUND);
    }
}
