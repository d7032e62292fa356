package dogwatch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class OwnerOnlyTest {
    @TempDir
    Path parent;

    private static void use(Path folder) {
        try (DataFolder claimed = DataFolder.claim(folder)) {
            Database.open(claimed).close();
        }
    }

    private static String permissions(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }

    @Test
    void aNewFolderAndAnExistingOneBecomeTheOwnersAlone() throws IOException {
        Path folder = parent.resolve("data");
        use(folder);
        assertThat(permissions(folder)).isEqualTo("rwx------");

        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
        use(folder);
        assertThat(permissions(folder)).isEqualTo("rwx------");
    }

    @Test
    void aFolderThatAllUsersShareStaysOpenAndTheSecretsInItDoNot() throws IOException {
        Files.setAttribute(parent, "unix:mode", Integer.parseInt("1777", 8));
        use(parent);
        assertThat(permissions(parent)).isEqualTo("rwxrwxrwx");
        assertThat(permissions(parent.resolve("voyage.mv.db"))).isEqualTo("rw-------");
        assertThat(permissions(new Backups(parent).newestGood().orElseThrow().file()))
                .isEqualTo("rw-------");
    }
}
