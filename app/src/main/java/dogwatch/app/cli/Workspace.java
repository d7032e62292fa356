package dogwatch.app.cli;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.UserError;
import dogwatch.app.host.Session;
import dogwatch.app.plugins.PluginFault;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.shell.Desktop;
import dogwatch.app.store.DataFolder;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.Scenario;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One run's data folder, and what is opened from it: plug-ins, voyage and window. */
final class Workspace {
    static final int FAILED = 1;

    private static final Duration UNATTENDED_NOTICE = Duration.ofSeconds(8);

    private final Path dataFolder;
    private final PrintWriter err;
    private @Nullable Plugins plugins;
    private @Nullable Desktop desktop;

    Workspace(@Nullable Path chosen, PrintWriter err) {
        dataFolder = chosen == null ? DataFolder.usual() : chosen;
        this.err = err;
    }

    /** Loaded when first asked for. */
    synchronized Plugins plugins() {
        if (plugins == null) {
            plugins = Plugins.ofDataFolder(dataFolder, new PrintedReports(err));
        }
        return plugins;
    }

    Session openSession() {
        Session session = Session.open(dataFolder, plugins().games());
        // So that Ctrl+C also finishes what is queued and closes the database.
        Runtime.getRuntime().addShutdownHook(new Thread(session::close));
        return session;
    }

    /** The session is opened while the window comes up. */
    Desktop desktop(@Nullable Scenario watch, Supplier<Session> session) {
        desktop = new Desktop(dataFolder, watch, session, () -> plugins().skipped());
        return desktop;
    }

    /**
     * Names the cause on the terminal, and in the window if there is no terminal. A launch from a menu has no arguments.
     * One with arguments may be a script's, which must end.
     *
     * @return whether that was all there is to say; if not, the failure is a fault of the program's
     */
    @SuppressWarnings("SystemConsoleNull") // true of the runtime that installers bring; a checkout has a terminal
    boolean explain(Exception thrown, List<String> arguments) {
        Throwable failure = thrown instanceof CompletionException ? requireNonNull(thrown.getCause()) : thrown;
        boolean foreseen = failure instanceof UserError || failure instanceof RefusedException;
        if (foreseen) {
            err.println("dogwatch: " + failure.getMessage());
        }
        if (desktop != null && System.console() == null) {
            desktop.explain(
                    String.valueOf(foreseen ? failure.getMessage() : failure),
                    arguments.isEmpty() ? Optional.empty() : Optional.of(UNATTENDED_NOTICE));
        }
        // A plug-in's fault was named as it was thrown.
        return foreseen || failure instanceof PluginFault;
    }
}
