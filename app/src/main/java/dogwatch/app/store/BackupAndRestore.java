package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes a backup on request, and restores backups. Neither ever destroys a database. */
public final class BackupAndRestore {
    private BackupAndRestore() {}

    /** Writes a backup. It refuses a damaged database, and overwrites no file but an older backup. */
    public static void backUp(DataFolder folder, Path target) {
        DatabaseFile database = DatabaseFile.in(folder.path());
        BackupArchive archive = new BackupArchive(target);
        if (Files.exists(target) && !(Files.isRegularFile(target) && archive.isWhole())) {
            throw new UserError(ErrorText.say("backup.in_the_way", target));
        }
        try {
            DatabaseCheck.of(database);
        } catch (IOException e) {
            throw Database.cannotOpen(database, e);
        }
        archive.writeFrom(folder.path());
    }

    /** Restores the database and the settings, and returns where the replaced database has been kept. */
    public static Optional<Path> restore(DataFolder folder, Path backup) {
        return restore(folder, backup, true);
    }

    /** Restores only the database, and returns where the replaced one has been kept. */
    public static Optional<Path> restoreDatabase(DataFolder folder, Path backup) {
        return restore(folder, backup, false);
    }

    private static Optional<Path> restore(DataFolder folder, Path backup, boolean withSettings) {
        DatabaseFile database = DatabaseFile.in(folder.path());
        try {
            // The name is fixed, so that the next restore deletes whatever a killed one left behind.
            Path scratch = Files.createDirectories(folder.path().resolve("voyage.restoring"));
            OwnerOnly.restrict(scratch);
            DatabaseFile unpacked = DatabaseFile.in(scratch);
            Path settings = scratch.resolve(BackupArchive.SETTINGS);
            try {
                unpacked.delete();
                Files.deleteIfExists(settings);
                new BackupArchive(backup).unpackInto(scratch);
                inspect(unpacked, backup);
                // All that needs room on the disk comes before anything is replaced.
                boolean replacesSettings = withSettings && Files.exists(settings);
                if (replacesSettings) {
                    keepSettings(folder.path(), settings);
                }
                Optional<Path> kept = database.exists() ? Optional.of(keep(database)) : Optional.empty();
                OwnerOnly.restrict(unpacked.path());
                unpacked.sync();
                new RestoreMark(folder.path()).set();
                unpacked.moveTo(database);
                if (replacesSettings) {
                    Files.move(settings, folder.path().resolve(BackupArchive.SETTINGS), StandardCopyOption.ATOMIC_MOVE);
                }
                return kept;
            } finally {
                unpacked.delete();
                Files.deleteIfExists(settings);
                Files.delete(scratch);
            }
        } catch (IOException e) {
            throw new UserError(ErrorText.say("backup.cannot_unpack", backup, UserError.reason(e)), e);
        }
    }

    private static void inspect(DatabaseFile unpacked, Path backup) throws IOException {
        try {
            DatabaseCheck.of(unpacked);
        } catch (DamagedDatabaseError e) {
            throw new UserError(ErrorText.say("backup.holds_damage", backup, e.damage()), e);
        } catch (UserError newer) {
            // Nothing else can have the unpacked file open, so the only other refusal is for a newer release's
            // database.
            throw new UserError(ErrorText.say("backup.newer", backup), newer);
        }
    }

    /**
     * Keeps the database that is being replaced: as a backup, so that the restore can be undone, or renamed if damaged.
     */
    private static Path keep(DatabaseFile database) throws IOException {
        try {
            DatabaseCheck.of(database);
            return new Backups(database.folder())
                    .add(Backup.Occasion.BEFORE_RESTORE)
                    .file();
        } catch (DamagedDatabaseError damaged) {
            DatabaseFile aside = Stream.iterate(1, number -> number + 1)
                    .map(number -> new DatabaseFile(database.folder(), database.name() + ".damaged-" + number))
                    .filter(candidate -> !candidate.exists())
                    .findFirst()
                    .orElseThrow();
            database.moveTo(aside);
            return aside.path();
        }
    }

    private static void keepSettings(Path dataFolder, Path restored) throws IOException {
        Path current = dataFolder.resolve(BackupArchive.SETTINGS);
        if (Files.exists(current) && Files.mismatch(current, restored) >= 0) {
            Files.copy(
                    current, dataFolder.resolve("settings.before-restore.json"), StandardCopyOption.REPLACE_EXISTING);
        }
    }
}
