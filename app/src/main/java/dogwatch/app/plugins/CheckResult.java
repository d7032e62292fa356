package dogwatch.app.plugins;

import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * The result of one {@code conform} check on one game.
 *
 * @param problem null if it passed
 */
public record CheckResult(
        String game, String check, boolean passed, @Nullable String problem) {
    public static CheckResult failed(String game, String check, String problem) {
        return new CheckResult(game, check, false, problem);
    }

    /** Runs a check, which fails by throwing. */
    public static CheckResult of(String game, String check, Runnable trial) {
        try {
            UnusablePluginException.callChecked("it", Executors.callable(trial, true));
            return new CheckResult(game, check, true, null);
        } catch (UnusablePluginException unusablePluginException) {
            return failed(game, check, unusablePluginException.words());
        }
    }
}
