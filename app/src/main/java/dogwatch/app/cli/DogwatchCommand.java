package dogwatch.app.cli;

import com.google.inject.Guice;
import dogwatch.app.format.NameMatcher;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.host.PlayerNames;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.ui.Desktop;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line. With no subcommand it opens the console. */
@Command(
        name = "dogwatch",
        description = "A starship bridge simulator. With no command, opens the console.",
        mixinStandardHelpOptions = true,
        versionProvider = DogwatchCommand.Version.class,
        scope = ScopeType.INHERIT,
        subcommands = {
            GamesCommand.class,
            PlayCommand.class,
            SimulateCommand.class,
            ReplayCommand.class,
            ScenarioCommand.class,
            LightsCommand.class,
            CampaignCommands.class,
            HostShipCommand.class,
            JoinCommand.class,
            ShipsCommand.class,
            ExportCommand.class,
            BackupCommand.class,
            RestoreCommand.class,
            ScreenshotsCommand.class,
            SongCommand.class,
            NewCommand.class,
            ConformCommand.class,
            ManualCommand.class,
            BenchCommand.class
        })
public final class DogwatchCommand implements Runnable {

    private static final int WRONG_USAGE = 2;
    private static final long TERMINAL_SEED = 1;

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The folder for saved games and plug-ins, instead of the usual per-user folder.")
    @Nullable
    Path dataDir;

    @Option(
            names = "--scenario",
            paramLabel = "NAME|FILE",
            description = "The watch to play (default: the next that has not been won).")
    @Nullable
    String scenario;

    @Option(
            names = "--name",
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "The player's name. It is saved for next time.")
    @Nullable
    String playerName;

    @Spec
    CommandSpec spec;

    private @Nullable Workspace workspace;

    private DogwatchCommand() {}

    public static CommandLine commandLine() {
        return new CommandLine(new DogwatchCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler(DogwatchCommand::onWrongUsage)
                .setExecutionExceptionHandler(DogwatchCommand::onFailure);
    }

    /** Runs a command on the process's own standard output, and returns its exit code. */
    public static int execute(List<String> arguments) {
        // Avoid System.out, which would hide a failed write from the PrintWriter wrapped around it.
        PrintWriter out = new PrintWriter(new FileOutputStream(FileDescriptor.out), true, outputCharset(arguments));
        CommandLine program = commandLine().setOut(out);
        int exitCode = program.execute(arguments.toArray(String[]::new));
        if (out.checkError() && exitCode == 0) {
            program.getErr().println("dogwatch: " + Subcommand.OUTPUT_FAILED);
            return Workspace.FAILED;
        }
        return exitCode;
    }

    /** Data is always UTF-8. Only text that a person reads in a terminal follows that terminal's encoding. */
    @SuppressWarnings("SystemConsoleNull") // where a console is wrongly reported, the data is still UTF-8
    private static Charset outputCharset(List<String> arguments) {
        Console terminal = System.console();
        return terminal == null || arguments.contains("export") || arguments.contains("--json")
                ? StandardCharsets.UTF_8
                : terminal.charset();
    }

    @Override
    public void run() {
        if (Display.present()) {
            desktop(scenario(), this::openSession).openAtStart();
            return;
        }
        // Load the plug-ins first, so that skipped ones are reported even if a later step fails.
        GameRegistry games = games();
        Scenario watch = scenario();
        try (Session session = dataDir == null ? Session.throwaway(games) : openSession()) {
            String kept = dataDir == null
                    ? "Nothing is saved unless you give --data-dir."
                    : "Their results are stored in " + dataDir + ".";
            spec.commandLine().getErr().println("There is no display, so bots will stand the watch here. " + kept);
            TerminalWatch.run(
                    session,
                    watch == null ? scenario(ScenarioReader.FIRST_WATCH) : watch,
                    TERMINAL_SEED,
                    spec.commandLine().getOut());
        }
    }

    @Nullable
    Scenario scenario() {
        return scenario == null ? null : scenario(scenario);
    }

    Scenario scenario(String nameOrFile) {
        ScenarioReader.Loaded loaded = ScenarioReader.open(nameOrFile, games().types());
        loaded.warnings()
                .forEach(warning ->
                        spec.commandLine().getErr().println(warning + " That task can only be done by hand."));
        loaded.impossibilities().forEach(spec.commandLine().getErr()::println);
        return loaded.scenario();
    }

    /** Returns the workspace. It is created on first use, after {@code --data-dir} has been parsed at any position. */
    private synchronized Workspace workspace() {
        if (workspace == null) {
            workspace = new Workspace(
                    dataDir,
                    spec.commandLine().getErr(),
                    spec.commandLine().getParseResult().originalArgs());
        }
        return workspace;
    }

    Path dataFolder() {
        return workspace().dataFolder();
    }

    Plugins plugins() {
        return workspace().plugins();
    }

    GameRegistry games() {
        return plugins().games();
    }

    Desktop desktop(@Nullable Scenario watch, Supplier<Session> session) {
        Optional.ofNullable(playerName).ifPresent(PlayerNames::clean);
        return workspace().desktop(watch, session);
    }

    Session openSession() {
        Optional.ofNullable(playerName).ifPresent(PlayerNames::clean);
        return named(workspace().openSession());
    }

    Session named(Session session) {
        if (playerName != null) {
            Guice.createInjector(session)
                    .getInstance(PlayerRecords.class)
                    .keepPlayerName(playerName)
                    .join();
        }
        return session;
    }

    Game<?, ?, ?> game(String typed, CommandSpec asker) {
        return NameMatcher.match(typed, games().types())
                .flatMap(games()::find)
                .orElseThrow(() -> new ParameterException(
                        asker.commandLine(), NameMatcher.unknown("game", typed, games().types())));
    }

    private static int onWrongUsage(ParameterException problem, String[] args) {
        CommandLine command = problem.getCommandLine();
        command.getErr().println("dogwatch: " + problem.getMessage());
        if (problem instanceof UnmatchedArgumentException unmatched) {
            command.getErr()
                    .println(advice(
                            command.getCommandSpec(), unmatched.getUnmatched().get(0)));
        }
        return WRONG_USAGE;
    }

    /** Returns a hint for a mistyped option or command. Picocli would suggest the nearest name, however unlike. */
    private static String advice(CommandSpec command, String typed) {
        boolean option = typed.startsWith("-");
        List<String> valid = option
                ? command.options().stream().map(OptionSpec::longestName).toList()
                : List.copyOf(command.subcommands().keySet());
        if (valid.isEmpty()) {
            return "See '" + command.qualifiedName() + " --help'.";
        }
        return NameMatcher.suggestion(typed.split("=", 2)[0], valid)
                .map(meant -> "Did you mean '" + meant + "'?")
                .orElse("The " + (option ? "options" : "commands") + " are " + String.join(", ", valid) + ".");
    }

    private static int onFailure(Exception thrown, CommandLine command, ParseResult parsed) throws Exception {
        DogwatchCommand program = (DogwatchCommand) parsed.commandSpec().userObject();
        if (program.workspace().explain(thrown)) {
            return Workspace.FAILED;
        }
        throw thrown;
    }

    /** Reads the version that the build put in the jar. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "Dogwatch "
                        + Objects.requireNonNullElse(
                                Version.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
