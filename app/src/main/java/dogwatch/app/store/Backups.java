package dogwatch.app.store;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import java.util.stream.Stream;

/** The folder {@code backups}, which holds the automatic backups. Only a closed database can be backed up. */
public final class Backups {
    private static final int NEWEST_KEPT = 3;
    private static final int DAYS_KEPT = 7;

    private final Path dataFolder;
    private final Path folder;
    private final Clock clock;

    public Backups(Path dataFolder) {
        this(dataFolder, Clock.systemUTC());
    }

    Backups(Path dataFolder, Clock clock) {
        this.dataFolder = dataFolder;
        this.folder = dataFolder.resolve("backups");
        this.clock = clock;
    }

    /** The newest backup that still passes its check. */
    public Optional<Backup> newestGood() {
        return newestFirst().stream()
                .filter(backup -> new BackupArchive(backup.file()).isWhole())
                .findFirst();
    }

    Backup add(Backup.Occasion occasion) {
        try {
            OwnerOnly.restrict(Files.createDirectories(folder));
        } catch (IOException e) {
            throw new UserError(ErrorText.say("backup.cannot_write", folder, UserError.reason(e)), e);
        }
        int number = newestFirst().stream().mapToInt(Backup::number).max().orElse(0) + 1;
        Backup backup = Backup.in(folder, number, clock.instant(), occasion);
        new BackupArchive(backup.file()).writeFrom(dataFolder);
        return backup;
    }

    /**
     * Adds a rolling backup. A failure is only logged, since the database is safe and the player should be able to go
     * on.
     */
    void addRolling() {
        try {
            add(Backup.Occasion.ROLLING);
            deleteOldOnes();
        } catch (UserError | IOException e) {
            Logger.getLogger(Backups.class.getName()).severe(e.getMessage());
        }
    }

    /**
     * Deletes old rolling backups, but keeps one for each recent day of play, so that quick restarts cannot evict them
     * all.
     */
    private void deleteOldOnes() throws IOException {
        List<Backup> rolling = newestFirst().stream()
                .filter(backup -> backup.occasion() == Backup.Occasion.ROLLING)
                .toList();
        Set<LocalDate> days = new HashSet<>();
        for (int index = 0; index < rolling.size(); index++) {
            Backup backup = rolling.get(index);
            boolean lastOfItsDay = days.add(LocalDate.ofInstant(backup.made(), clock.getZone()));
            if (index >= NEWEST_KEPT && !(lastOfItsDay && days.size() <= DAYS_KEPT)) {
                Files.delete(backup.file());
            }
        }
    }

    List<Backup> newestFirst() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> Backup.named(file).stream())
                    .sorted(Comparator.comparingInt(Backup::number).reversed())
                    .toList();
        } catch (IOException e) {
            throw new UserError(ErrorText.say("backup.cannot_read", folder, UserError.reason(e)), e);
        }
    }
}
