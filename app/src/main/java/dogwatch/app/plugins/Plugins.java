package dogwatch.app.plugins;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The built-in games and those of some jars, loaded without JavaFX. {@link PlayableGames} adds the views. */
public final class Plugins {
    /** The name of the plug-ins folder inside the data folder. */
    public static final String FOLDER = "plugins";

    private final GameRegistry builtIn = GameRegistry.load(Plugins.class.getClassLoader());
    private final List<PluginGame<?, ?, ?>> added = new ArrayList<>();
    private final List<PluginProblem> skipped = new ArrayList<>();
    private final PluginReports reports;

    private Plugins(PluginReports reports) {
        this.reports = reports;
    }

    /** Loads a data folder's plug-ins in file name order. It writes nothing, and the folder need not exist. */
    public static Plugins ofDataFolder(Path dataFolder, PluginReports reports) {
        Plugins plugins = new Plugins(reports);
        plugins.filesIn(dataFolder.resolve(FOLDER)).forEach(plugins::addFile);
        return plugins;
    }

    public static Plugins ofJar(Path jar) {
        Plugins plugins = new Plugins(PluginReports.UNHEARD);
        plugins.addFile(jar);
        return plugins;
    }

    /** Returns all the games, with the built-in ones first. */
    public GameRegistry games() {
        return new GameRegistry(
                Stream.concat(builtIn.all().stream(), added.stream()).toList());
    }

    public List<Game<?, ?, ?>> added() {
        return List.copyOf(added);
    }

    public List<PluginProblem> skipped() {
        return List.copyOf(skipped);
    }

    /**
     * Lists the files to load. It skips hidden files, which desktops create, and subfolders, where jars are set aside.
     */
    private List<Path> filesIn(Path folder) {
        if (!Files.exists(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !nameOf(file).startsWith(".") && !Files.isDirectory(file))
                    .sorted(Comparator.comparing(Plugins::nameOf))
                    .toList();
        } catch (IOException e) {
            String reason =
                    e instanceof NotDirectoryException ? ErrorText.say("user_error.file_way") : UserError.reason(e);
            skip(new PluginProblem(folder.toString(), null, ErrorText.say("plugins.folder_cannot_read", reason)));
            return List.of();
        }
    }

    private void addFile(Path file) {
        try {
            UnusablePluginException.unless(
                    nameOf(file).toLowerCase(Locale.ROOT).endsWith(".jar"), ErrorText.say("plugins.not_jar_as"));
            PluginJar jar = PluginJar.open(file);
            jar.gameClasses().forEach(className -> addGame(jar, className));
        } catch (UnusablePluginException unusablePluginException) {
            skip(new PluginProblem(nameOf(file), null, unusablePluginException.words()));
        }
    }

    private void addGame(PluginJar jar, String className) {
        try {
            Game<?, ?, ?> created = jar.create(className, Game.class);
            PluginGame<?, ?, ?> game = UnusablePluginException.callChecked(
                    ErrorText.say("plugins.loading"), () -> new PluginGame<>(created, jar, reports));
            checkIsFree(game.info().type());
            added.add(game);
        } catch (UnusablePluginException unusablePluginException) {
            skip(new PluginProblem(jar.getName(), className, unusablePluginException.words()));
        }
    }

    private void checkIsFree(String type) {
        UnusablePluginException.unless(builtIn.find(type).isEmpty(), ErrorText.say("plugins.built_game_type", type));
        for (PluginGame<?, ?, ?> earlier : added) {
            UnusablePluginException.unless(
                    !earlier.info().type().equals(type),
                    ErrorText.say("plugins.already_type", earlier.jar().getName(), type));
        }
    }

    private void skip(PluginProblem problem) {
        skipped.add(problem);
        reports.skipped(problem);
    }

    private static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }
}
