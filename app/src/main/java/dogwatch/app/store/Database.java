package dogwatch.app.store;

import dogwatch.app.format.Errors;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.mvstore.MVStoreException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The embedded H2 database. One thread uses it at a time. */
public final class Database implements AutoCloseable {
    /** The number of the newest file in {@code db/migration}. */
    static final int SCHEMA_VERSION = 6;

    private static final Logger LOG = Logger.getLogger(Database.class.getName());
    private static final String NAME = "voyage";
    private static final String SUFFIX = ".mv.db";

    /** Nearly all that passes through the cache is a saved ship, which is never read again. */
    private static final int CACHE_KILOBYTES = 2048;

    /**
     * Without the first two, H2 loses recent commits when the process is killed: it would write them late, and its recovery
     * does not find those written into reused space. So the file only grows while it is open, and is compacted on closing.
     */
    private static final String WRITING =
            ";WRITE_DELAY=0;REUSE_SPACE=FALSE;COMPRESS=TRUE;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;CACHE_SIZE="
                    + CACHE_KILOBYTES;

    private static final String LOOKING = ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;TRACE_LEVEL_FILE=0";

    private final JdbcDataSource source;
    private final @Nullable FileSeal seal;
    private @Nullable Handle handle;

    private Database(JdbcDataSource source, @Nullable FileSeal seal) {
        this.source = source;
        this.handle = Jdbi.open(source);
        this.seal = seal;
    }

    /** Looks at an existing file read-only first, so that one which is damaged or too new is left exactly as it is. */
    public static Database open(DataFolder folder) {
        Path file = folder.path().resolve(NAME + SUFFIX);
        try {
            if (!Files.exists(file)) {
                create(folder.path(), file);
            }
            if (!Files.isWritable(file)) {
                throw new UserError(Errors.say("database.cannot_write_database", file));
            }
            int version = Inspection.schemaVersion(file, source(url(folder.path(), NAME) + LOOKING));
            if (version > SCHEMA_VERSION) {
                throw new UserError(Errors.say("database.database_comes_from", file));
            }
            FileSeal seal = new FileSeal(file);
            seal.remove();
            JdbcDataSource source = source(url(folder.path(), NAME) + WRITING);
            if (version < SCHEMA_VERSION) {
                migrate(source);
            }
            return new Database(source, seal);
        } catch (IOException | JdbiException | FlywayException e) {
            throw new UserError(Errors.say("database.cannot_open_database", file, rootCause(e)), e);
        }
    }

    /** One that is gone when it is closed. */
    public static Database inMemory() {
        JdbcDataSource source = source("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_ON_EXIT=FALSE");
        Database database = new Database(source, null);
        migrate(source);
        return database;
    }

    /** Under another name until it is whole, so that a file of the real name with no tables can only be a damaged one. */
    private static void create(Path folder, Path file) throws IOException {
        String draft = NAME + "-new";
        Files.deleteIfExists(folder.resolve(draft + SUFFIX));
        migrate(source(url(folder, draft) + WRITING));
        Files.move(folder.resolve(draft + SUFFIX), file, StandardCopyOption.ATOMIC_MOVE);
    }

    private static void migrate(JdbcDataSource source) {
        Flyway.configure().dataSource(source).load().migrate();
    }

    private static String url(Path folder, String name) {
        return "jdbc:h2:file:" + folder.resolve(name);
    }

    private static JdbcDataSource source(String url) {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL(url);
        return source;
    }

    public <T> T read(Function<Handle, T> query) {
        try {
            return query.apply(handle());
        } catch (JdbiException e) {
            letGoIfFailed(e);
            throw new UserError(Errors.say("database.database_cannot_read", rootCause(e)), e);
        }
    }

    /** All or nothing. It outlives a killed process. */
    public void write(Consumer<Handle> work) {
        try {
            handle().useTransaction(work::accept);
        } catch (JdbiException e) {
            letGoIfFailed(e);
            throw cannotWrite(e);
        }
    }

    /** Puts what has been written on the disk itself, so that it also outlives a power cut. */
    public void sync() {
        try {
            handle().execute("CHECKPOINT SYNC");
        } catch (JdbiException e) {
            letGoIfFailed(e);
            // The commit stands, so the caller must not take this for a failed write.
            LOG.log(Level.WARNING, "The database could not be synced to the disk", e);
        }
    }

    private Handle handle() {
        if (handle == null) {
            handle = Jdbi.open(source);
        }
        return handle;
    }

    /** H2 shuts its file for good when a write fails, as on a full disk. Opening it again finds the last whole commit. */
    private void letGoIfFailed(JdbiException failure) {
        Handle failed = handle;
        if (failed != null && seal != null && ExceptionUtils.indexOfType(failure, MVStoreException.class) >= 0) {
            handle = null;
            shutDown(failed, "SHUTDOWN IMMEDIATELY");
        }
    }

    /** Says whether it went well. Every commit stands either way. */
    private static boolean shutDown(Handle open, String command) {
        // Through JDBC itself, because Jdbi would go on using the connection that this closes.
        try (open;
                Statement statement = open.getConnection().createStatement()) {
            statement.execute(command);
            return true;
        } catch (SQLException | JdbiException e) {
            LOG.log(Level.WARNING, "The database could not be shut down tidily", e);
            return false;
        }
    }

    private static UserError cannotWrite(JdbiException failure) {
        return new UserError(Errors.say("database.database_cannot_written", rootCause(failure)), failure);
    }

    private static String rootCause(Throwable failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        return String.valueOf(root.getMessage()).lines().findFirst().orElse("");
    }

    @Override
    public void close() {
        Handle open = handle;
        if (open == null) {
            return;
        }
        if (seal == null) {
            open.close();
        } else if (shutDown(open, "SHUTDOWN COMPACT")) {
            try {
                seal.apply();
            } catch (IOException e) {
                LOG.log(Level.WARNING, "The database is left with no checksum", e);
            }
        }
    }
}
