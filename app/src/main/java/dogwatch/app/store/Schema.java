package dogwatch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;

/** The database's tables, and the migrations that bring a file up to the newest version of them. */
final class Schema {
    /** The tables that each file in {@code db/migration} adds, in order. */
    private static final List<List<String>> NEW_TABLES = List.of(
            List.of(
                    "watches",
                    "tasks",
                    "minigame_defs",
                    "minigame_results",
                    "practice_results",
                    "attempt_journal",
                    "settings"),
            List.of(),
            List.of("lapsed_attempts", "outbox"),
            List.of(),
            List.of("deck", "deck_ledger", "deck_results"),
            List.of(),
            List.of("scenarios"),
            List.of("campaigns"));

    static final int VERSION = NEW_TABLES.size();

    private Schema() {}

    static List<String> tablesAt(int version) {
        return NEW_TABLES.stream().limit(version).flatMap(List::stream).toList();
    }

    /** Creates or migrates the file. The work is done on a copy, so a failure or a kill leaves the file as it was. */
    static void bringUpToDate(DatabaseFile file) throws IOException {
        DatabaseFile draft = file.draft();
        try {
            if (file.exists()) {
                Files.copy(file.path(), draft.path());
            }
            migrate(draft.forWriting());
            draft.sync();
            draft.moveTo(file);
        } finally {
            draft.delete();
        }
    }

    static void migrate(DataSource source) {
        // Version 2 was released in two forms, and Flyway's validation would refuse a database made by the first.
        Flyway.configure().dataSource(source).validateOnMigrate(false).load().migrate();
    }
}
