package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.h2.api.ErrorCode;
import org.h2.mvstore.MVStore;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** The result of a read-only check of a database file. Nothing may write to a file before it has passed. */
record DatabaseCheck(int schemaVersion, boolean closedCleanly) {
    /** Checks a file, and throws if it is damaged, open elsewhere, or from a newer release. */
    static DatabaseCheck of(DatabaseFile file) throws IOException {
        H2Header header = H2Header.of(file.path()).orElseThrow(() -> damaged(file, "inspection.bad_header"));
        ChecksumFile.Verdict checksum = new ChecksumFile(file).check(header);
        if (checksum == ChecksumFile.Verdict.DAMAGED) {
            throw damaged(file, "inspection.wrong_checksum");
        }
        try {
            int version = inspectTables(file, checksum == ChecksumFile.Verdict.UNKNOWN);
            if (header.closedCleanly() && newestCommit(file) < header.version()) {
                // H2 silently falls back to the last complete commit, which is right only after a crash.
                throw damaged(file, "inspection.commits_missing");
            }
            return new DatabaseCheck(version, header.closedCleanly());
        } catch (UserError e) {
            throw e;
        } catch (RuntimeException e) {
            if (e.getCause() instanceof SQLException cause
                    && cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1) {
                throw new UserError(ErrorText.say("inspection.another_program_database", file.path()), e);
            }
            throw new DamagedDatabaseError(file, ErrorText.say("inspection.unreadable"), e);
        }
    }

    private static int inspectTables(DatabaseFile file, boolean readEveryRow) {
        try (Handle sql = Jdbi.open(file.forReading())) {
            int version = sql.createQuery(
                            "SELECT MAX(CAST(\"version\" AS INT)) FROM \"flyway_schema_history\" WHERE \"success\"")
                    .mapTo(int.class)
                    .one();
            if (version > Schema.VERSION) {
                throw new UserError(ErrorText.say("database.database_comes_from", file.path()));
            }
            Set<String> present = sql.createQuery(
                            "SELECT table_name FROM information_schema.tables WHERE table_schema = 'PUBLIC'")
                    .mapTo(String.class)
                    .set();
            for (String table : Schema.tablesAt(version)) {
                if (!present.contains(table.toUpperCase(Locale.ROOT))) {
                    throw damaged(file, "inspection.table_missing", table);
                }
                if (readEveryRow && !agreesWithItsIndexes(sql, table)) {
                    throw damaged(file, "inspection.rows_missing", table);
                }
            }
            if (readEveryRow) {
                requireParents(file, sql, "minigame_results", "task_id", "tasks");
                requireParents(file, sql, "tasks", "watch_id", "watches");
            }
            return version;
        }
    }

    /**
     * Reads a whole table and its indexes. H2 loads pages lazily, so damage would otherwise show only after a write.
     */
    private static boolean agreesWithItsIndexes(Handle sql, String table) {
        List<String> indexes = sql.select(
                        "SELECT index_name FROM information_schema.indexes WHERE table_schema = 'PUBLIC' AND table_name = ?",
                        table.toUpperCase(Locale.ROOT))
                .mapTo(String.class)
                .list();
        Optional<Long> rows = sumOfRowIds(sql, table, "");
        return indexes.stream().allMatch(index -> rows.equals(sumOfRowIds(sql, table, '"' + index + '"')));
    }

    private static Optional<Long> sumOfRowIds(Handle sql, String table, String index) {
        return sql.createQuery("SELECT SUM(_ROWID_) FROM " + table + " USE INDEX (" + index + ")")
                .mapTo(Long.class)
                .findOne();
    }

    /** Throws if a row has no parent row. The history and the export join these tables, and would silently omit it. */
    private static void requireParents(DatabaseFile file, Handle sql, String table, String column, String parent) {
        long orphans = sql.createQuery("SELECT COUNT(*) FROM " + table + " child USE INDEX () LEFT JOIN " + parent
                        + " parent ON parent.id = child." + column + " WHERE parent.id IS NULL")
                .mapTo(long.class)
                .one();
        if (orphans > 0) {
            throw damaged(file, "inspection.rows_missing", parent);
        }
    }

    private static long newestCommit(DatabaseFile file) {
        try (MVStore store = new MVStore.Builder()
                .fileName(file.path().toString())
                .readOnly()
                .open()) {
            return store.getCurrentVersion();
        }
    }

    private static DamagedDatabaseError damaged(DatabaseFile file, String key, Object... arguments) {
        return new DamagedDatabaseError(file, ErrorText.say(key, arguments), null);
    }
}
