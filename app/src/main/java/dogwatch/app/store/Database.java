package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.api.FlywayException;
import org.h2.jdbcx.JdbcDataSource;
import org.h2.mvstore.FileStore;
import org.h2.mvstore.MVStoreException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/** The embedded H2 database, open for writing. One thread uses it at a time. */
public final class Database implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Database.class.getName());

    private record OnDisk(DatabaseFile file, RunningChecksum checksum) {}

    private final DataSource source;
    private final @Nullable OnDisk disk;
    private @Nullable Handle handle;

    private Database(DataSource source, @Nullable OnDisk disk) {
        this.source = source;
        this.handle = Jdbi.open(source);
        this.disk = disk;
    }

    /**
     * Opens the database. An existing file is checked read-only first, so a damaged or too new one is left untouched.
     */
    public static Database open(DataFolder folder) {
        DatabaseFile file = DatabaseFile.in(folder.path());
        try {
            if (file.exists()) {
                prepareExisting(file);
            } else {
                Schema.bringUpToDate(file);
            }
            OwnerOnly.restrict(file.path());
            ChecksumFile checksum = new ChecksumFile(file);
            checksum.remove();
            Database database = new Database(file.forWriting(), new OnDisk(file, new RunningChecksum(checksum)));
            new RestoreMark(folder.path()).applyTo(database);
            return database;
        } catch (IOException | JdbiException | FlywayException e) {
            throw cannotOpen(file, e);
        }
    }

    private static void prepareExisting(DatabaseFile file) throws IOException {
        if (!Files.isWritable(file.path())) {
            throw new UserError(ErrorText.say("database.cannot_write_database", file.path()));
        }
        DatabaseCheck found = DatabaseCheck.of(file);
        Backups backups = new Backups(file.folder());
        if (found.schemaVersion() < Schema.VERSION) {
            backups.add(Backup.Occasion.BEFORE_UPGRADE);
            Schema.bringUpToDate(file);
        } else if (!found.closedCleanly()) {
            // The run that crashed never got to make its backup.
            backups.addRolling();
        }
    }

    /** Opens an in-memory database, which is gone when it is closed. */
    public static Database inMemory() {
        JdbcDataSource source = new JdbcDataSource();
        source.setURL("jdbc:h2:mem:" + UUID.randomUUID() + ";DB_CLOSE_ON_EXIT=FALSE");
        Database database = new Database(source, null);
        Schema.migrate(source);
        return database;
    }

    public <T> T read(Function<Handle, T> query) {
        try {
            return query.apply(handle());
        } catch (JdbiException e) {
            disconnectIfFailed(e);
            throw cannotRead(e);
        }
    }

    /** Runs the work in one transaction. Once this returns, the work survives a killed process and a power cut. */
    public void write(Consumer<Handle> work) {
        try {
            if (disk == null) {
                handle().useTransaction(work::accept);
                return;
            }
            FileStore<?> store = RunningChecksum.storeOf(handle());
            long sizeBefore = store.size();
            handle().useTransaction(work::accept);
            syncAndChecksum(disk, store, sizeBefore);
        } catch (JdbiException | SQLException e) {
            disconnectIfFailed(e);
            throw new UserError(ErrorText.say("database.database_cannot_written", rootCause(e)), e);
        }
    }

    /** Syncs before extending the checksum, which must never cover bytes that a power cut could still lose. */
    private static void syncAndChecksum(OnDisk disk, FileStore<?> store, long sizeBefore) {
        try {
            store.sync();
            disk.checksum.extend(store, sizeBefore);
        } catch (IOException | MVStoreException e) {
            // The commit has succeeded, so the caller must not see this as a failed write.
            LOG.log(Level.WARNING, "The latest commit could not be synced to the disk and added to the checksum", e);
        }
    }

    private Handle handle() {
        if (handle == null) {
            handle = Jdbi.open(source);
        }
        return handle;
    }

    /**
     * Drops the connection after a storage failure, such as a full disk, because H2 has closed its file by then.
     * Reconnecting recovers the last complete commit.
     */
    private void disconnectIfFailed(Exception failure) {
        Handle failed = handle;
        if (failed != null && disk != null && ExceptionUtils.indexOfType(failure, MVStoreException.class) >= 0) {
            handle = null;
            shutDown(failed, "SHUTDOWN IMMEDIATELY");
        }
    }

    /** Shuts the database down, and returns whether that succeeded. Every commit is kept either way. */
    private static boolean shutDown(Handle open, String command) {
        // Use plain JDBC, because Jdbi would go on using the connection that this closes.
        try (open;
                Statement statement = open.getConnection().createStatement()) {
            statement.execute(command);
            return true;
        } catch (SQLException | JdbiException e) {
            LOG.log(Level.WARNING, "The database could not be shut down tidily", e);
            return false;
        }
    }

    static UserError cannotOpen(DatabaseFile file, Exception failure) {
        return new UserError(ErrorText.say("database.cannot_open_database", file.path(), rootCause(failure)), failure);
    }

    static UserError cannotRead(JdbiException failure) {
        return new UserError(ErrorText.say("database.database_cannot_read", rootCause(failure)), failure);
    }

    private static String rootCause(Throwable failure) {
        Throwable root = ExceptionUtils.getRootCause(failure);
        return String.valueOf(root.getMessage()).lines().findFirst().orElse("");
    }

    /** Compacts the file, gives it a new checksum, and backs it up. */
    @Override
    public void close() {
        Handle open = handle;
        if (open == null) {
            return;
        }
        if (disk == null) {
            open.close();
        } else if (!undamaged(disk, open)) {
            // Compacting would copy the damage into a new file, and give that a valid checksum.
            shutDown(open, "SHUTDOWN IMMEDIATELY");
            LOG.severe(ErrorText.say("database.damaged_while_open", disk.file.path()));
        } else if (shutDown(open, "SHUTDOWN COMPACT")) {
            OwnerOnly.restrict(disk.file.path());
            try {
                disk.file.sync();
                ChecksumFile checksum = new ChecksumFile(disk.file);
                // On a full disk, removing the old checksum makes room for the new one.
                checksum.remove();
                checksum.writeForClosedFile();
            } catch (IOException e) {
                LOG.log(Level.WARNING, "The database is left with no checksum", e);
            }
            new Backups(disk.file.folder()).addRolling();
        }
    }

    private static boolean undamaged(OnDisk disk, Handle open) {
        try {
            return disk.checksum.stillMatches(RunningChecksum.storeOf(open));
        } catch (SQLException | MVStoreException e) {
            return false;
        }
    }
}
