package dogwatch.app.plugins;

/** Receives reports of plug-in problems, on any thread. */
public interface PluginReports {
    PluginReports UNHEARD = new PluginReports() {};

    /** Called when a jar or a game is skipped. */
    default void skipped(PluginProblem problem) {}

    /** Called when a loaded game throws. Only its first fault is reported. */
    default void failed(PluginFault fault) {}
}
