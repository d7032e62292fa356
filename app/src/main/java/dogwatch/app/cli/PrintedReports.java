package dogwatch.app.cli;

import dogwatch.app.plugins.PluginFault;
import dogwatch.app.plugins.PluginProblem;
import dogwatch.app.plugins.PluginReports;
import java.io.PrintWriter;

/** Prints one line for each plug-in that is skipped or that throws an exception. */
record PrintedReports(PrintWriter err) implements PluginReports {
    @Override
    public void skipped(PluginProblem problem) {
        err.println("dogwatch: skipped the plug-in " + problem.subject() + ": " + problem.cause() + ".");
    }

    @Override
    public void failed(PluginFault fault) {
        err.println("dogwatch: " + fault.getMessage());
    }
}
