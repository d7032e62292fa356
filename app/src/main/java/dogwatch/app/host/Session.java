package dogwatch.app.host;

import com.google.inject.AbstractModule;
import dogwatch.app.format.song.SongFolder;
import dogwatch.app.plugins.Plugins;
import dogwatch.app.store.CatalogueTable;
import dogwatch.app.store.CrashLog;
import dogwatch.app.store.DataFolder;
import dogwatch.app.store.Database;
import dogwatch.sim.engine.GameRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The open data of one run of Dogwatch, and the Guice bindings that depend on it. */
public final class Session extends AbstractModule implements AutoCloseable {
    /** Where a session with no data folder leaves its crash logs. */
    public static final Path THROWAWAY_LOGS = Path.of(System.getProperty("java.io.tmpdir"), "dogwatch-logs");

    /** The folder, inside the data folder, whose scenario files are always on offer. */
    public static final String SCENARIO_FOLDER = "scenarios";

    private final GameRegistry games;
    private final Database database;
    private final @Nullable DataFolder folder;
    private final HostThread hostThread = new HostThread();
    private final List<Runnable> stops = new CopyOnWriteArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    private Session(GameRegistry games, Database database, @Nullable DataFolder folder) {
        this.games = games;
        this.database = database;
        this.folder = folder;
        database.write(sql -> CatalogueTable.refresh(sql, games));
    }

    public static Session open(Path dataFolder, GameRegistry games) {
        DataFolder folder = DataFolder.claim(dataFolder);
        try {
            Session session = new Session(games, Database.open(folder), folder);
            makeFolder(folder.path().resolve(Plugins.FOLDER));
            makeFolder(folder.path().resolve(SCENARIO_FOLDER));
            makeFolder(folder.path().resolve(EncounterLibrary.FOLDER));
            makeFolder(folder.path().resolve(SongFolder.NAME));
            return session;
        } catch (RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    /** Creates a folder for the player's own files, so that they can find it. It is optional, so a failure is only logged. */
    private static void makeFolder(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            Logger.getLogger(Session.class.getName()).log(Level.INFO, "Could not make " + folder, e);
        }
    }

    /** Opens an in-memory session that saves nothing. */
    public static Session throwaway(GameRegistry games) {
        return new Session(games, Database.inMemory(), null);
    }

    @Override
    protected void configure() {
        Path logs = folder == null ? THROWAWAY_LOGS : folder.path().resolve("logs");
        bind(GameRegistry.class).toInstance(games);
        bind(Database.class).toInstance(database);
        bind(HostThread.class).toInstance(hostThread);
        bind(CrashLog.class).toInstance(new CrashLog(logs));
        bind(Session.class).toInstance(this);
    }

    /** Returns the data folder, or empty for a throwaway session. */
    public Optional<Path> folder() {
        return Optional.ofNullable(folder).map(DataFolder::path);
    }

    public GameRegistry games() {
        return games;
    }

    /** Registers work to run before the database closes, however the session ends. */
    public void beforeClosing(Runnable stop) {
        stops.add(stop);
    }

    /** Closes the session. A second caller waits for the first, so that the process cannot end during the backup. */
    @Override
    public synchronized void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        stops.forEach(Runnable::run);
        hostThread.close();
        try (folder) {
            database.close();
        }
    }
}
