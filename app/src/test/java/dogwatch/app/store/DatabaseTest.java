package dogwatch.app.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.UserError;
import dogwatch.sim.engine.Rng;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseTest {
    private static final int ROWS = 300;

    @TempDir
    Path folder;

    private Path file() {
        return folder.resolve("voyage.mv.db");
    }

    private void use(Consumer<Database> work) {
        try (DataFolder claimed = DataFolder.claim(folder);
                Database database = Database.open(claimed)) {
            work.accept(database);
        }
    }

    private void fill() {
        use(database -> IntStream.range(0, ROWS)
                .forEach(i -> database.write(sql -> sql.execute(
                        "INSERT INTO settings VALUES (?, ?)",
                        "name " + i,
                        new Rng(i).nextLong() + " padding".repeat(20)))));
    }

    private void assertRefusedUntouched(String message) throws IOException {
        byte[] before = Files.readAllBytes(file());
        assertThatThrownBy(() -> use(database -> {}))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
        assertThat(file()).hasBinaryContent(before);
    }

    @Test
    void aNewDatabaseHasTheContractsTablesAtTheVersionThatTheCodeExpects() {
        use(database -> {
            assertThat(
                            strings(
                                    database,
                                    "SELECT LOWER(column_name) FROM information_schema.columns WHERE table_name = 'MINIGAME_RESULTS' ORDER BY ordinal_position"))
                    .startsWith(
                            "id",
                            "task_id",
                            "minigame_type",
                            "outcome",
                            "score",
                            "time_taken",
                            "side_effects",
                            "modifiers",
                            "completed_at");
            assertThat(strings(database, "SELECT LOWER(index_name) FROM information_schema.indexes"))
                    .contains("idx_minigame_results_task");
            assertThat(strings(database, "SELECT MAX(\"version\") FROM \"flyway_schema_history\""))
                    .containsExactly(String.valueOf(Schema.VERSION));
        });
    }

    /** A database that has already run one of them would never get the change. */
    @Test
    void theReleasedMigrationsAreNeverEdited() {
        use(database -> assertThat(
                        strings(
                                database,
                                "SELECT \"checksum\" FROM \"flyway_schema_history\" WHERE \"version\" IS NOT NULL ORDER BY \"installed_rank\""))
                .startsWith("593623629", "911400072", "-298086974", "-717770021", "590712197", "-1887654836"));
    }

    private static List<String> strings(Database database, String query) {
        return database.read(sql -> sql.createQuery(query).mapTo(String.class).list());
    }

    @Test
    void aFailedWriteLeavesNothingBehind() {
        use(database -> {
            assertThatThrownBy(() -> database.write(sql -> {
                        sql.execute("INSERT INTO settings VALUES ('a', '1')");
                        sql.execute("INSERT INTO settings VALUES ('a', '2')");
                    }))
                    .isInstanceOf(UserError.class);
            assertThat(strings(database, "SELECT name FROM settings")).isEmpty();
        });
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99})
    void aFileCutShortIsRefusedUntouched(double kept) throws IOException {
        fill();
        byte[] whole = Files.readAllBytes(file());
        Files.write(file(), Arrays.copyOf(whole, (int) (whole.length * kept)));
        // As when only the database has been copied from another machine.
        Files.delete(folder.resolve("voyage.mv.db.check"));
        assertRefusedUntouched("is damaged");
    }

    @Test
    void aFileOfSomethingElseIsRefusedUntouched() throws IOException {
        Files.writeString(file(), "not a database ".repeat(2000));
        assertRefusedUntouched("is damaged");
    }

    @Test
    void damageToAnyBlockIsEitherRefusedUntouchedOrLosesNothing() throws IOException {
        fill();
        List<String> whole = new ArrayList<>();
        use(database -> whole.addAll(strings(database, "SELECT name || setting FROM settings ORDER BY name")));
        byte[] sound = Files.readAllBytes(file());
        Path sealFile = folder.resolve("voyage.mv.db.check");
        byte[] seal = Files.readAllBytes(sealFile);
        int block = 4096;
        for (int start = 0; start < sound.length; start += Math.max(block, sound.length / 40 / block * block)) {
            byte[] damaged = sound.clone();
            Arrays.fill(damaged, start, start + block, (byte) 0x55);
            Files.write(file(), damaged);
            Files.write(sealFile, seal);
            try {
                use(database -> assertThat(strings(database, "SELECT name || setting FROM settings ORDER BY name")
                                .equals(whole))
                        .as("all rows are there")
                        .isTrue());
            } catch (UserError e) {
                assertThat(e).hasMessageContaining("is damaged");
                assertThat(file()).hasBinaryContent(damaged);
            }
        }
    }

    /** A copy of the open file is just what a kill would leave.  */
    @Test
    void everyCommitOutlivesAKillInAFileThatHasBeenUsedBefore(@TempDir Path afterKill) {
        fill();
        for (int reopening = 0; reopening < 2; reopening++) {
            String round = "round " + reopening;
            use(database -> IntStream.range(0, 15).forEach(commit -> {
                // Space is otherwise free for reuse only after 45 seconds, and reuse is what loses commits.
                database.write(sql -> sql.execute("SET RETENTION_TIME 0"));
                database.write(sql -> sql.execute(
                        "MERGE INTO settings KEY (name) VALUES ('padding', REPEAT('x', ?))",
                        new Rng(commit).nextInt(30_000)));
                database.write(
                        sql -> sql.execute("MERGE INTO settings KEY (name) VALUES ('latest', ?)", round + commit));
                assertThat(latestInACopy(afterKill)).containsExactly(round + commit);
            }));
        }
    }

    private List<String> latestInACopy(Path other) {
        try {
            Files.copy(file(), other.resolve("voyage.mv.db"), StandardCopyOption.REPLACE_EXISTING);
            Files.deleteIfExists(other.resolve("voyage.mv.db.check"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        try (DataFolder claimed = DataFolder.claim(other);
                Database database = Database.open(claimed)) {
            return strings(database, "SELECT setting FROM settings WHERE name = 'latest'");
        }
    }

    @Test
    void closingGivesBackTheSpaceThatCommitsTook() throws IOException {
        fill();
        assertThat(Files.size(file())).isLessThan(200_000);
    }

    @Test
    void aBackupCanBePutBack() throws IOException {
        use(database -> {});
        byte[] backup = Files.readAllBytes(file());
        fill();
        Files.write(file(), backup);
        use(database ->
                assertThat(strings(database, "SELECT name FROM settings")).isEmpty());
    }

    @Test
    void aDatabaseFromANewerReleaseIsRefusedUntouched() throws IOException {
        use(database -> database.write(
                sql -> sql.execute("UPDATE \"flyway_schema_history\" SET \"version\" = '99' WHERE \"version\" = '1'")));
        assertRefusedUntouched("newer Dogwatch");
    }

    @Test
    void aSecondClaimIsRefusedAndTheFirstCarriesOn() {
        use(database -> {
            assertThatThrownBy(() -> DataFolder.claim(folder))
                    .hasMessageContaining("Another Dogwatch is already using");
            assertThat(strings(database, "SELECT COUNT(*) FROM tasks")).containsExactly("0");
        });
    }

    @Test
    void aFolderThatCannotBeMadeOrNamedIsRefused() throws IOException {
        Path blocked = Files.writeString(folder.resolve("file"), "mine");
        assertThatThrownBy(() -> DataFolder.claim(blocked))
                .hasMessageContaining("Cannot write to the data folder")
                .hasMessageContaining("a file is in the way");
        assertThatThrownBy(() -> DataFolder.claim(folder.resolve("a;INIT=b"))).hasMessageContaining("semicolon");
        assertThat(blocked).hasContent("mine");
    }
}
