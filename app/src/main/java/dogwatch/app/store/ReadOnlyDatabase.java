package dogwatch.app.store;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;

/** Runs queries on a data folder's database without changing a byte of it. */
public final class ReadOnlyDatabase {
    private ReadOnlyDatabase() {}

    /** Runs the queries against the newest schema. For an older database they run on a migrated copy. */
    public static void read(DataFolder folder, Consumer<Handle> queries) {
        DatabaseFile file = DatabaseFile.in(folder.path());
        try {
            if (DatabaseCheck.of(file).schemaVersion() == Schema.VERSION) {
                run(file, queries);
            } else {
                runOnMigratedCopy(file, queries);
            }
        } catch (IOException | FlywayException e) {
            throw Database.cannotOpen(file, e);
        }
    }

    private static void runOnMigratedCopy(DatabaseFile file, Consumer<Handle> queries) throws IOException {
        Path scratch = Files.createTempDirectory("dogwatch-copy");
        DatabaseFile copy = DatabaseFile.in(scratch);
        try {
            // Copy through a stream, so that the copy of a read-only file is not read-only too.
            try (OutputStream out = Files.newOutputStream(copy.path())) {
                Files.copy(file.path(), out);
            }
            Schema.migrate(copy.forWriting());
            run(copy, queries);
        } finally {
            copy.delete();
            Files.delete(scratch);
        }
    }

    private static void run(DatabaseFile file, Consumer<Handle> queries) {
        try (Handle sql = Jdbi.open(file.forReading())) {
            queries.accept(sql);
        } catch (JdbiException e) {
            throw Database.cannotRead(e);
        }
    }
}
