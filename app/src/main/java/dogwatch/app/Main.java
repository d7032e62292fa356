package dogwatch.app;

import dogwatch.app.cli.DogwatchCommand;
import dogwatch.app.cli.PlainLaunch;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The entry point. It must not extend JavaFX's {@code Application}, which would need the module path. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Art is baked with Java2D, which must not go looking for a display of its own.
        System.setProperty("java.awt.headless", "true");
        // Keeps the libraries' chatter off the terminal.
        Logger.getLogger("").setLevel(Level.SEVERE);
        List<String> arguments = List.of(args);
        // JavaFX and FXGL leave threads running that would keep the process alive.
        System.exit(PlainLaunch.fits(arguments) ? PlainLaunch.run(arguments) : DogwatchCommand.execute(arguments));
    }
}
