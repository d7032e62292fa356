package dogwatch.app.host;

import java.util.concurrent.ThreadLocalRandom;

/** Seeds for new watches and practice boards. */
public final class Seeds {
    /** Keeps seeds short enough to read off the screen and type after {@code --seed}. */
    private static final int BOUND = 1_000_000_000;

    private Seeds() {}

    public static long fresh() {
        return ThreadLocalRandom.current().nextInt(BOUND);
    }
}
