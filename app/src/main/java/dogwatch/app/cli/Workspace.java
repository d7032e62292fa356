package dogwatch.app.cli;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.host.Session;
import dogwatch.app.plugins.PluginFault;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.DamagedDatabaseError;
import dogwatch.app.store.DataFolder;
import dogwatch.app.ui.Desktop;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.scenario.Scenario;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The data folder of one run of the program, and the plug-ins, session and window opened from it. */
final class Workspace {
    static final int FAILED = 1;

    private static final Duration UNATTENDED_NOTICE = Duration.ofSeconds(8);
    private static final Duration UNATTENDED_OFFER = Duration.ofSeconds(30);

    private final Path dataFolder;
    private final PrintWriter err;
    private final List<String> arguments;
    private @Nullable Plugins plugins;
    private @Nullable Desktop desktop;

    Workspace(@Nullable Path chosen, PrintWriter err, List<String> arguments) {
        dataFolder = chosen == null ? DataFolder.usual() : chosen;
        this.err = err;
        this.arguments = arguments;
    }

    /** Returns the plug-ins, loading them on first use. */
    synchronized Plugins plugins() {
        if (plugins == null) {
            plugins = Plugins.ofDataFolder(dataFolder, new PrintedReports(err));
        }
        return plugins;
    }

    Session openSession() {
        Session session = Session.open(dataFolder, plugins().games());
        // The hook lets Ctrl+C finish the queued work and close the database.
        Runtime.getRuntime().addShutdownHook(new Thread(session::close));
        return session;
    }

    Path dataFolder() {
        return dataFolder;
    }

    /** Creates the desktop application, which opens the session while its window is starting. */
    Desktop desktop(@Nullable Scenario watch, Supplier<Session> session) {
        desktop = new Desktop(
                dataFolder,
                watch,
                () -> openOrOfferBackup(session),
                () -> plugins().skipped());
        return desktop;
    }

    private Session openOrOfferBackup(Supplier<Session> session) {
        try {
            return session.get();
        } catch (DamagedDatabaseError damaged) {
            Recovery recovery = Recovery.in(dataFolder).orElseThrow(() -> damaged);
            if (!requireNonNull(desktop).offerBackup(recovery.offer(damaged), timeLimit(UNATTENDED_OFFER))) {
                throw damaged;
            }
            recovery.restore();
            return session.get();
        }
    }

    /**
     * Reports a failure on the terminal, or in the window if there is no terminal.
     *
     * @return true if the failure has been fully reported, or false if it is a bug in the program
     */
    boolean explain(Exception thrown) {
        Throwable failure = thrown instanceof CompletionException ? requireNonNull(thrown.getCause()) : thrown;
        boolean foreseen = failure instanceof UserError || failure instanceof RefusedException;
        String message = foreseen ? ErrorText.describe(failure) : failure.toString();
        if (failure instanceof DamagedDatabaseError) {
            message += " " + Recovery.in(dataFolder).map(Recovery::advice).orElse(ErrorText.say("recovery.no_backup"));
        }
        if (foreseen) {
            err.println("dogwatch: " + message);
        }
        if (desktop != null && !hasTerminal()) {
            desktop.explain(message, timeLimit(UNATTENDED_NOTICE));
        }
        // A plug-in's fault has already been reported, at the point where it was thrown.
        return foreseen || failure instanceof PluginFault;
    }

    /**
     * Returns how long a dialog may wait. With arguments and no terminal, the caller may be a script, which must not
     * hang. A launch from a menu has no arguments, and gets no limit.
     */
    private Optional<Duration> timeLimit(Duration unattended) {
        return arguments.isEmpty() || hasTerminal() ? Optional.empty() : Optional.of(unattended);
    }

    @SuppressWarnings("SystemConsoleNull") // true of the runtime that installers bring; a checkout has a terminal
    private static boolean hasTerminal() {
        return System.console() != null;
    }
}
