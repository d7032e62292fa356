package dogwatch.app.plugins;

import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * How one game came through one check of {@code conform}.
 *
 * @param problem absent when it passed
 */
public record Finding(
        String game, String check, boolean passed, @Nullable String problem) {
    public static Finding failed(String game, String check, String problem) {
        return new Finding(game, check, false, problem);
    }

    /** The check fails by throwing. */
    public static Finding of(String game, String check, Runnable trial) {
        try {
            Unfit.unlessItGives("it", Executors.callable(trial, true));
            return new Finding(game, check, true, null);
        } catch (Unfit unfit) {
            return failed(game, check, unfit.words());
        }
    }
}
