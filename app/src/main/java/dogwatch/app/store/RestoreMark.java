package dogwatch.app.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/**
 * A file that says that the database is a backup which has not been opened since it was restored.
 *
 * <p>A backup does not know which codes were withdrawn, or which event ids were used, after it was made.
 */
final class RestoreMark {
    private final Path file;

    RestoreMark(Path dataFolder) {
        file = dataFolder.resolve("voyage.restored");
    }

    void set() throws IOException {
        Files.writeString(file, "");
    }

    /** If the mark is set, withdraws the backup's codes and tokens, and stores the time for the event ids to follow. */
    void applyTo(Database database) throws IOException {
        if (Files.exists(file)) {
            database.write(sql -> {
                SettingsTable.delete(sql, SettingsTable.Hosting.HOST_KEY);
                SettingsTable.delete(sql, SettingsTable.Hosting.HOST_API_PLAYERS);
                SettingsTable.save(
                        sql,
                        SettingsTable.Hosting.HOST_RESTORED_AT,
                        Instant.now().getEpochSecond());
            });
            Files.delete(file);
        }
    }
}
