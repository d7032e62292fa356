package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;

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
        } catch (FlywayException e) {
            // H2 closes a file that it cannot write, and Flyway may then report only that the file is closed.
            if (Files.getFileStore(file.folder()).getUsableSpace() < TextFiles.MEGABYTE) {
                IOException full = new IOException(ErrorText.say("database.disk_full"));
                full.addSuppressed(e);
                throw full;
            }
            throw e;
        } finally {
            draft.delete();
        }
    }

    static void migrate(DataSource source) {
        // Version 2 was released in two forms, and Flyway's validation would refuse a database made by the first.
        Flyway.configure().dataSource(source).validateOnMigrate(false).load().migrate();
    }
}
