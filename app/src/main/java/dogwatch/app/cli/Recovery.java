package dogwatch.app.cli;

import dogwatch.app.format.ErrorText;
import dogwatch.app.store.Backup;
import dogwatch.app.store.BackupAndRestore;
import dogwatch.app.store.Backups;
import dogwatch.app.store.DamagedDatabaseError;
import dogwatch.app.store.DataFolder;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Optional;

/** What a player is offered when the database is damaged: the newest backup that is still good. */
record Recovery(Path dataFolder, Backup backup) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

    static Optional<Recovery> in(Path dataFolder) {
        Path folder = dataFolder.toAbsolutePath().normalize();
        return new Backups(folder).newestGood().map(backup -> new Recovery(folder, backup));
    }

    /** Returns advice for a terminal, including the restore command to run. */
    String advice() {
        String elsewhere = dataFolder.equals(DataFolder.usual()) ? "" : " --data-dir \"" + dataFolder + '"';
        return ErrorText.say(
                "recovery.run_restore",
                TIME.format(backup.made()),
                "dogwatch restore \"" + backup.file() + '"' + elsewhere);
    }

    /** Returns the text of the dialog that offers to restore the backup. */
    String offer(DamagedDatabaseError error) {
        return ErrorText.say("recovery.offer", error.damage(), TIME.format(backup.made()), dataFolder);
    }

    void restore() {
        try (DataFolder folder = DataFolder.claim(dataFolder)) {
            BackupAndRestore.restoreDatabase(folder, backup.file());
        }
    }
}
