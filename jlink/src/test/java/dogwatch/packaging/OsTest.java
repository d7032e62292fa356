package dogwatch.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class OsTest {
    @Test
    void macVersionsNeverBeginWithZeroAndKeepTheirOrder() {
        assertThat(Os.MAC.packageVersion("0.1.0")).isEqualTo("1.1.0");
        assertThat(Os.MAC.packageVersion("1.0.0")).isEqualTo("2.0.0");
        assertThat(Os.WINDOWS.packageVersion("0.2.0-SNAPSHOT")).isEqualTo("0.2.0");
    }

    @Test
    void refusesAnotherSystemsInstaller() throws IOException {
        assertThat(Installer.chosen("deb,rpm", Os.LINUX)).containsExactly(Installer.DEB, Installer.RPM);
        assertThatIOException()
                .isThrownBy(() -> Installer.chosen("msi", Os.LINUX))
                .withMessageContaining("'msi'");
    }
}
