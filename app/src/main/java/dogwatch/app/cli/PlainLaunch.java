package dogwatch.app.cli;

import java.io.PrintWriter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Launches the console without the slow argument parser, when given no arguments or only a data folder. */
public final class PlainLaunch {
    private PlainLaunch() {}

    /** Whether these arguments are sure to open the start screen. */
    public static boolean fits(List<String> arguments) {
        return Display.present()
                && (arguments.isEmpty()
                        || (arguments.size() == 2 && arguments.get(0).equals("--data-dir") && plain(arguments.get(1))));
    }

    /** Returns whether the argument is an absolute path. Anything else is left to the parser. */
    private static boolean plain(String folder) {
        try {
            // A relative path could also be the name of a command.
            return Path.of(folder).isAbsolute();
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** Opens the console, and returns the exit code once its window is closed. */
    @SuppressWarnings({"DefaultCharset", "CatchAndPrintStackTrace"}) // as the parser does for any other launch
    public static int run(List<String> arguments) {
        PrintWriter err = new PrintWriter(System.err, true);
        Workspace workspace = new Workspace(arguments.isEmpty() ? null : Path.of(arguments.get(1)), err, arguments);
        try {
            workspace.desktop(null, workspace::openSession).openAtStart();
            return 0;
        } catch (RuntimeException e) {
            if (!workspace.explain(e)) {
                e.printStackTrace(err);
            }
            return Workspace.FAILED;
        }
    }
}
