package dogwatch.app.store;

import dogwatch.app.format.Errors;
import dogwatch.app.format.UserError;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.h2.api.ErrorCode;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A read-only look at a database file, before anything is allowed to write to it. */
final class Inspection {
    private static final int HEX = 16;

    private Inspection() {}

    /** The file's schema version. Refuses a file that is damaged or open elsewhere. */
    static int schemaVersion(Path file, DataSource readOnly) throws IOException {
        FileSeal.State seal = new FileSeal(file).state();
        if (Files.size(file) == 0 || seal == FileSeal.State.BROKEN) {
            throw damaged(file, new EOFException("the file is empty or does not match its checksum"));
        }
        int version;
        try (Handle sql = Jdbi.open(readOnly)) {
            // Closing read every page, and none has changed since.
            if (seal != FileSeal.State.INTACT) {
                readEveryTableAndIndex(sql);
            }
            version = sql.createQuery(
                            "SELECT MAX(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\" WHERE \"success\"")
                    .mapTo(int.class)
                    .one();
        } catch (RuntimeException e) {
            if (e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw new UserError(Errors.say("inspection.another_program_database", file), e);
            }
            throw damaged(file, e);
        }
        if (hasLostCommits(file)) {
            throw damaged(file, new EOFException("the newest commits are missing"));
        }
        return version;
    }

    /** H2 reads a page only when it is needed, so damage would otherwise come to light after the first write. */
    private static void readEveryTableAndIndex(Handle sql) {
        List<String> scans = sql.createQuery("""
                SELECT '"' || table_name || '" USE INDEX ()' FROM information_schema.tables WHERE table_schema = 'PUBLIC'
                UNION ALL
                SELECT '"' || table_name || '" USE INDEX ("' || index_name || '")' FROM information_schema.indexes
                WHERE table_schema = 'PUBLIC'
                """).mapTo(String.class).list();
        scans.forEach(scan -> sql.createQuery("SELECT SUM(_ROWID_) FROM " + scan)
                .mapTo(Long.class)
                .findOne());
    }

    /**
     * H2 falls back to the last whole commit without a word. That is right after a crash, but a file that was closed
     * cleanly must reach the version that its header names.
     */
    private static boolean hasLostCommits(Path file) throws IOException {
        Matcher promised = Pattern.compile(",clean:1,.*,version:([0-9a-f]+),").matcher(FileSeal.header(file));
        if (!promised.find()) {
            return false;
        }
        try (MVStore store =
                new MVStore.Builder().fileName(file.toString()).readOnly().open()) {
            return store.getCurrentVersion() < Long.parseLong(promised.group(1), HEX);
        }
    }

    private static UserError damaged(Path file, Exception cause) {
        return new UserError(Errors.say("inspection.database_damaged_been", file), cause);
    }
}
