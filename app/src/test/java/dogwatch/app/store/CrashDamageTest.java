package dogwatch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.engine.Rng;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A copy of an open database's files is just what a crash leaves. Windows does not allow that copy. */
@DisabledOnOs(OS.WINDOWS)
class CrashDamageTest {
    private static final int ROWS = 30;
    private static final int BLOCK = 4096;

    @TempDir
    Path running;

    @TempDir
    Path crashed;

    private DatabaseFile file;
    private byte[] sound;

    @BeforeEach
    void crash() throws IOException {
        file = DatabaseFile.in(crashed);
        try (DataFolder claimed = DataFolder.claim(running);
                Database database = Database.open(claimed)) {
            addRows(database, 0, ROWS);
            copyFiles(running, crashed);
        }
        sound = Files.readAllBytes(file.path());
    }

    private static void addRows(Database database, int from, int to) {
        for (int row = from; row < to; row++) {
            String name = "row " + row;
            database.write(sql -> {
                // Without this, H2 would wait 45 seconds before it counts the space of old commits as free.
                sql.execute("SET RETENTION_TIME 0");
                sql.execute("INSERT INTO settings VALUES (?, REPEAT('x', 500))", name);
            });
        }
    }

    private static void copyFiles(Path from, Path to) throws IOException {
        for (String name : List.of("voyage.mv.db", "voyage.mv.db.check")) {
            Files.copy(from.resolve(name), to.resolve(name), StandardCopyOption.REPLACE_EXISTING);
        }
    }

    private static int rowsIn(Path folder) {
        try (DataFolder claimed = DataFolder.claim(folder);
                Database database = Database.open(claimed)) {
            return database.read(sql ->
                    sql.select("SELECT COUNT(*) FROM settings").mapTo(int.class).one());
        }
    }

    private void assertRefusedUntouched(byte[] damaged, String damage) throws IOException {
        Files.write(file.path(), damaged);
        assertThatThrownBy(() -> rowsIn(crashed))
                .isInstanceOf(DamagedDatabaseError.class)
                .hasMessageContaining(damage);
        assertThat(file.path()).hasBinaryContent(damaged);
    }

    @Test
    void anUndamagedFileOpensWholeAndIsBackedUpAtOnce() {
        try (DataFolder claimed = DataFolder.claim(crashed);
                Database unused = Database.open(claimed)) {
            assertThat(new Backups(crashed).newestGood()).isPresent();
        }
        assertThat(rowsIn(crashed)).isEqualTo(ROWS);
    }

    @Test
    @Tag("slow")
    void anyFlippedBitIsNoticed() throws IOException {
        Rng rng = new Rng(1);
        for (int trial = 0; trial < 200; trial++) {
            byte[] damaged = sound.clone();
            int at = rng.nextInt(trial < 20 ? 120 : sound.length);
            damaged[at] = (byte) (damaged[at] ^ (1 << rng.nextInt(Byte.SIZE)));
            assertRefusedUntouched(damaged, "is damaged");
        }
    }

    @Test
    @Tag("slow")
    void anyZeroedBlockAndAnyCutIsNoticed() throws IOException {
        for (int start = 0; start < sound.length; start += BLOCK) {
            byte[] damaged = sound.clone();
            Arrays.fill(damaged, start, start + BLOCK, (byte) 0);
            if (!Arrays.equals(damaged, sound)) {
                assertRefusedUntouched(damaged, "is damaged");
            }
            assertRefusedUntouched(Arrays.copyOf(sound, start), "is damaged");
        }
    }

    @Test
    void halfACommitAtTheEndIsNoDamageNowOrAfterTheNextCrash(@TempDir Path again) throws IOException {
        byte[] halfACommit = new byte[10 * BLOCK];
        Arrays.fill(halfACommit, (byte) 0x55);
        Files.write(file.path(), halfACommit, StandardOpenOption.APPEND);
        try (DataFolder claimed = DataFolder.claim(crashed);
                Database database = Database.open(claimed)) {
            for (int rows = ROWS + 1; rows <= ROWS + 6; rows++) {
                addRows(database, rows - 1, rows);
                Files.copy(file.path(), DatabaseFile.in(again).path(), StandardCopyOption.REPLACE_EXISTING);
                if (Files.exists(file.checksumPath())) {
                    copyFiles(crashed, again);
                }
                assertThat(rowsIn(again)).isEqualTo(rows);
            }
            assertThat(file.checksumPath()).exists();
        }
    }

    @Test
    void aChangeWithAnotherH2ClientIsNoDamage() {
        Jdbi.create("jdbc:h2:file:" + crashed.resolve("voyage"))
                .useHandle(sql -> sql.execute("DELETE FROM settings WHERE name = 'row 0'"));
        assertThat(rowsIn(crashed)).isEqualTo(ROWS - 1);
    }

    @Test
    void withNoChecksumAMissingTableOrParentRowIsStillNoticed() throws IOException {
        Jdbi other = Jdbi.create("jdbc:h2:file:" + crashed.resolve("voyage"));
        other.useHandle(sql -> sql.execute("""
                SET REFERENTIAL_INTEGRITY FALSE;
                INSERT INTO minigame_results (id, task_id, minigame_type, outcome, time_taken, time_taken_ms, difficulty, seed)
                VALUES ('result', 'a task that is gone', 'wire_reroute', 'success', 1, 1000, 1, 1)"""));
        assertRefusedUntouched(Files.readAllBytes(file.path()), "rows are missing from the table tasks");
        other.useHandle(sql -> sql.execute("DROP TABLE tasks CASCADE"));
        assertRefusedUntouched(Files.readAllBytes(file.path()), "the table tasks is missing");
    }

    @Test
    void damageToAnOpenFileIsNeitherCompactedAwayNorBackedUp() throws IOException {
        List<Backup> before = new Backups(running).newestFirst();
        try (DataFolder claimed = DataFolder.claim(running);
                Database database = Database.open(claimed);
                RandomAccessFile disk =
                        new RandomAccessFile(DatabaseFile.in(running).path().toFile(), "rw")) {
            addRows(database, ROWS, ROWS + 1);
            disk.seek(3L * BLOCK - 200);
            disk.writeLong(-1);
        }
        assertThat(new Backups(running).newestFirst()).isEqualTo(before);
        assertThatThrownBy(() -> rowsIn(running)).isInstanceOf(DamagedDatabaseError.class);
    }
}
