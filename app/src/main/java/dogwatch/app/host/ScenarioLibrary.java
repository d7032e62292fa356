package dogwatch.app.host;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.store.Database;
import dogwatch.app.store.SettingsTable;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Scenario;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The player's own scenario files: those in the data folder, and those opened before. Files are read off the caller's thread. */
@Singleton
public final class ScenarioLibrary {
    private static final int MOST_REMEMBERED = 20;

    /** A file's preview, which stands for as long as the file is unchanged. Checking its sounds can take seconds. */
    private record Preview(FileTime modified, long size, Scenario scenario) {}

    private final HostThread hostThread;
    private final Database database;
    private final GameRegistry games;
    private final Optional<Path> folder;
    private final Map<Path, Preview> previews = new ConcurrentHashMap<>();

    @Inject
    ScenarioLibrary(Session session, HostThread hostThread, Database database, GameRegistry games) {
        this.hostThread = hostThread;
        this.database = database;
        this.games = games;
        folder = session.folder().map(data -> data.resolve(Session.SCENARIO_FOLDER));
    }

    /** Lists the files that were opened before, latest first, and then the folder's by name. */
    public CompletableFuture<List<ScenarioFile>> list() {
        return hostThread
                .ask(() -> database.read(SettingsTable::openedScenarios))
                .thenApplyAsync(opened -> Stream.concat(
                                opened.stream().map(path -> entry(Path.of(path), true)),
                                folder.filter(Files::isDirectory).stream().flatMap(this::entriesIn))
                        .toList());
    }

    /** Reads a file in full, as it is now, and remembers it if it can be played. */
    public CompletableFuture<ScenarioReader.Loaded> open(Path file) {
        return CompletableFuture.supplyAsync(
                        () -> ScenarioReader.open(absolute(file).toString(), games.types()))
                .thenCompose(loaded -> remember(file).thenApply(done -> loaded));
    }

    /** Puts a file at the head of those that were opened before, unless the folder lists it anyway. */
    private CompletableFuture<Void> remember(Path file) {
        Path path = absolute(file);
        return folder.equals(Optional.ofNullable(path.getParent()))
                ? CompletableFuture.completedFuture(null)
                : changeRemembered(paths -> Stream.concat(Stream.of(path.toString()), paths.stream())
                        .distinct()
                        .limit(MOST_REMEMBERED)
                        .toList());
    }

    /** Takes a file that was opened before off the list. The file itself is left alone. */
    public CompletableFuture<Void> forget(Path file) {
        return changeRemembered(paths -> Lists.without(paths, file.toString()::equals));
    }

    /** Returns the path by which a file is listed. */
    public static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }

    private static Scenario previewOf(Scenario scenario) {
        return scenario.withScript(scenario.script().withMedia(List.of()));
    }

    private CompletableFuture<Void> changeRemembered(UnaryOperator<List<String>> change) {
        return hostThread.run(() -> database.write(
                sql -> SettingsTable.saveOpenedScenarios(sql, change.apply(SettingsTable.openedScenarios(sql)))));
    }

    private Stream<ScenarioFile> entriesIn(Path scenarios) {
        try (Stream<Path> files = Files.list(scenarios)) {
            return files
                    .filter(ScenarioReader::looksLikeAScenario)
                    .sorted()
                    .map(file -> entry(file, false))
                    .toList()
                    .stream();
        } catch (IOException e) {
            return Stream.of(unreadable(scenarios, false, e));
        }
    }

    private ScenarioFile entry(Path file, boolean remembered) {
        try {
            FileTime modified = Files.getLastModifiedTime(file);
            long size = Files.size(file);
            Preview preview = previews.get(file);
            if (preview == null || !preview.modified().equals(modified) || preview.size() != size) {
                preview = new Preview(
                        modified,
                        size,
                        previewOf(ScenarioReader.open(file.toString(), games.types())
                                .scenario()));
                previews.put(file, preview);
            }
            return new ScenarioFile.Playable(file, remembered, preview.scenario());
        } catch (IOException e) {
            return unreadable(file, remembered, e);
        } catch (RuntimeException faults) {
            // Whatever one file does to the reader, the others are still listed.
            return new ScenarioFile.Broken(file, remembered, ErrorText.describe(faults));
        }
    }

    private static ScenarioFile unreadable(Path file, boolean remembered, IOException cause) {
        return new ScenarioFile.Broken(
                file, remembered, ErrorText.say("scenario.cannot_read", file, UserError.reason(cause)));
    }
}
