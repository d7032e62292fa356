package dogwatch.app.plugins;

/** A plug-in's rules or bot threw. The message names the jar, so it can be shown as it is. */
public final class PluginFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    PluginFault(Problem problem, Throwable cause) {
        super("The plug-in game " + problem.subject() + " failed: " + problem.cause() + ".", cause);
    }

    @Override
    @SuppressWarnings("OverrideThrowableToString") // the ship's log quotes this, and wants no class name
    public String toString() {
        return String.valueOf(getMessage());
    }
}
