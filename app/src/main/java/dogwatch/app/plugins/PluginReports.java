package dogwatch.app.plugins;

/** Hears what goes wrong with plug-ins, on any thread. */
public interface PluginReports {
    PluginReports UNHEARD = new PluginReports() {};

    /** A jar or a game is left out. */
    default void skipped(PluginProblem problem) {}

    /** A game that loaded has thrown. Only its first fault is reported. */
    default void failed(PluginFault fault) {}
}
