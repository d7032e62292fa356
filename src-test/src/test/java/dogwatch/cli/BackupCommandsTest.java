package dogwatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.inject.Guice;
import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.Session;
import dogwatch.games.Registered;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandsTest {
    @TempDir
    Path data;

    @TempDir
    Path elsewhere;

    private Path database() {
        return data.resolve("voyage.mv.db");
    }

    private Run run(String command, Path file) {
        return Run.of(command, file.toString(), "--data-dir", data.toString());
    }

    private void saveName(String name) {
        try (Session session = Session.open(data, Registered.GAMES)) {
            Guice.createInjector(session)
                    .getInstance(PlayerRecords.class)
                    .keepPlayerName(name)
                    .join();
        }
    }

    private static Optional<String> nameIn(Path folder) {
        try (Session session = Session.open(folder, Registered.GAMES)) {
            return Guice.createInjector(session)
                    .getInstance(PlayerRecords.class)
                    .playerName()
                    .join();
        }
    }

    private List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(data.resolve("backups"))) {
            return files.sorted().toList();
        }
    }

    private static byte[] damage(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);
        return bytes;
    }

    @Test
    void aBackupCarriesTheVoyageAndTheSettingsToAnotherFolder() throws IOException {
        saveName("Ada");
        Files.writeString(data.resolve("settings.json"), "{\"ui_scale\": 150}");
        Path file = elsewhere.resolve("club night.zip");
        assertThat(run("backup", file).exit()).isZero();
        assertThat(run("backup", file).exit()).as("over an older backup").isZero();

        Path other = elsewhere.resolve("new laptop");
        assertThat(Run.of("restore", file.toString(), "--data-dir", other.toString())
                        .exit())
                .isZero();
        assertThat(nameIn(other)).contains("Ada");
        assertThat(other.resolve("settings.json")).hasContent("{\"ui_scale\": 150}");
    }

    @Test
    void aRestoreCanBeUndone() throws IOException {
        saveName("Ada");
        saveName("Grace");
        Run restored = run("restore", backups().get(0));
        Path kept = backups().get(2);
        assertThat(restored.out()).contains("is kept as " + kept.toRealPath());
        assertThat(nameIn(data)).contains("Ada");

        assertThat(run("restore", kept).exit()).isZero();
        assertThat(nameIn(data)).contains("Grace");
    }

    @Test
    void aDamagedDatabaseIsOfferedTheNewestGoodBackupAndIsKept() throws IOException {
        List.of("Ada", "Grace", "Edith").forEach(this::saveName);
        damage(backups().get(2));
        byte[] damaged = damage(database());

        Run refused = Run.of("export", "--data-dir", data.toString());
        refused.assertRefused(1, "is damaged, and has been left as it is: it does not match its checksum");
        assertThat(refused.err()).contains("dogwatch restore \"" + backups().get(1) + '"');
        run("backup", elsewhere.resolve("late.zip")).assertRefused(1, "is damaged");

        assertThat(run("restore", backups().get(1)).exit()).isZero();
        assertThat(nameIn(data)).contains("Grace");
        assertThat(data.resolve("voyage.damaged-1.mv.db")).hasBinaryContent(damaged);
    }

    @Test
    void anOlderDatabaseIsBackedUpBeforeItIsMigrated() throws IOException {
        try (InputStream golden = getClass().getResourceAsStream("/golden/voyage-v3.mv.db")) {
            Files.copy(golden, database());
        }
        byte[] older = Files.readAllBytes(database());
        saveName("Ada");
        Path backup = backups().get(0);
        assertThat(backup.toString()).endsWith("-before-upgrade.zip");
        try (ZipFile zip = new ZipFile(backup.toFile())) {
            assertThat(zip.getInputStream(zip.getEntry("voyage.mv.db"))).hasBinaryContent(older);
        }
        assertThat(run("restore", backup).exit()).isZero();
        assertThat(nameIn(data)).contains("Zoë");
    }

    @Test
    void aFileThatIsNoGoodBackupChangesNothing() throws IOException {
        saveName("Ada");
        byte[] before = Files.readAllBytes(database());
        Path letter = Files.writeString(elsewhere.resolve("letter.txt"), "Dear crew");
        run("restore", letter).assertRefused(1, "is not a Dogwatch backup, or it is damaged");
        run("restore", elsewhere.resolve("none.zip")).assertRefused(1, "there is no such file");
        run("restore", zipOf("../voyage.mv.db", before)).assertRefused(1, "is not a Dogwatch backup");
        run("restore", zipOf("voyage.mv.db", new byte[100])).assertRefused(1, "is damaged: its header cannot be read");
        run("backup", letter).assertRefused(1, "exists and is not a backup");
        run("backup", elsewhere.resolve("no folder/backup.zip")).assertRefused(1, "Cannot write the backup");
        assertThat(letter).hasContent("Dear crew");
        assertThat(database()).hasBinaryContent(before);
        assertThat(backups()).hasSize(1);
    }

    @Test
    void newerDataIsNeitherRestoredNorReplaced() throws IOException {
        saveName("Ada");
        Jdbi.create("jdbc:h2:file:" + data.resolve("voyage"))
                .useHandle(sql ->
                        sql.execute("UPDATE \"flyway_schema_history\" SET \"version\" = '99' WHERE \"version\" = '1'"));
        byte[] newer = Files.readAllBytes(database());
        run("restore", zipOf("voyage.mv.db", newer)).assertRefused(1, "Update Dogwatch to restore it");
        run("restore", backups().get(0)).assertRefused(1, "comes from a newer Dogwatch, and has been left as it is");
        assertThat(database()).hasBinaryContent(newer);
    }

    private Path zipOf(String name, byte[] content) throws IOException {
        Path file = Files.createTempFile(elsewhere, "made", ".zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        return file;
    }
}
