package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;

/** A plug-in's rules or bot threw. The message names the jar, so it can be shown as it is. */
public final class PluginFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    PluginFault(PluginProblem problem, Throwable cause) {
        super(ErrorText.say("plugin_fault.plug_game_failed", problem.subject(), problem.cause()), cause);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // the ship's log quotes this, and wants no class name
    public String toString() {
        return String.valueOf(getMessage());
    }
}
