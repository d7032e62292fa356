package dogwatch.app.host;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Seeds for new watches and practice boards. */
public final class Seeds {
    /** Keeps seeds short enough to read off the screen and type after {@code --seed}. */
    private static final int BOUND = 1_000_000_000;

    /** A secret seed has 48 bits, so that it survives a JSON reader that holds numbers as doubles. */
    private static final long SECRET_BOUND = 1L << 48;

    private Seeds() {}

    /** Returns a seed that cannot be worked out from any other, for a match whose seats keep secrets from each other. */
    public static long secret() {
        return new SecureRandom().nextLong(SECRET_BOUND);
    }

    public static long fresh() {
        return ThreadLocalRandom.current().nextInt(BOUND);
    }
}
