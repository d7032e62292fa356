package dogwatch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupsTest {
    private static final Instant FIRST_DAY = Instant.parse("2030-01-01T18:00:00Z");
    private static final String CONTENT = "It stands in for a database. ".repeat(20);

    @TempDir
    Path folder;

    @BeforeEach
    void writeDatabase() throws IOException {
        Files.writeString(DatabaseFile.in(folder).path(), CONTENT);
    }

    private Backups onDay(int day) {
        return new Backups(folder, Clock.fixed(FIRST_DAY.plus(Duration.ofDays(day)), ZoneOffset.UTC));
    }

    @Test
    void theNewestThreeAndTheLastOfSevenDaysAreKeptAndNothingElseIsDeleted() throws IOException {
        onDay(0).add(Backup.Occasion.BEFORE_UPGRADE);
        Path mine = Files.writeString(folder.resolve("backups/mine.zip"), "mine");
        for (int day = 0; day < 10; day++) {
            for (int run = 0; run < 4; run++) {
                onDay(day).addRolling();
            }
        }
        assertThat(onDay(9).newestFirst())
                .extracting(Backup::number)
                .containsExactly(41, 40, 39, 37, 33, 29, 25, 21, 17, 1);
        assertThat(mine).exists();
    }

    @Test
    void aClockThatWasSetBackDoesNotHideTheNewest() {
        onDay(100).addRolling();
        onDay(0).addRolling();
        assertThat(onDay(0).newestGood().orElseThrow().made()).isEqualTo(FIRST_DAY);
    }

    @Test
    void aBackupWithAnyByteChangedOrCutOffIsRefusedOrStillGivesTheSameDatabase(@TempDir Path unpacked)
            throws IOException {
        Path file = onDay(0).add(Backup.Occasion.ROLLING).file();
        byte[] sound = Files.readAllBytes(file);
        int refused = 0;
        for (int at = 0; at < sound.length; at++) {
            Files.write(file, Arrays.copyOf(sound, at));
            assertThat(onDay(0).newestGood()).isEmpty();

            byte[] damaged = sound.clone();
            damaged[at] = (byte) ~damaged[at];
            Files.write(file, damaged);
            try {
                new BackupArchive(file).unpackInto(unpacked);
                assertThat(DatabaseFile.in(unpacked).path()).hasContent(CONTENT);
            } catch (UserError e) {
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(sound.length / 3);
    }
}
