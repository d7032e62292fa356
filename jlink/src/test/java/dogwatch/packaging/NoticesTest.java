package dogwatch.packaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoticesTest {
    private static final Path LICENCES = Path.of("licences");

    @TempDir
    Path folder;

    private Path jar(String name, String entry, String words) throws IOException {
        Path jar = folder.resolve(name);
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new ZipEntry(entry));
            out.write(words.getBytes(StandardCharsets.UTF_8));
        }
        return jar;
    }

    @Test
    void aLibraryWithNoNoticeFailsTheBuild() throws IOException {
        List<Path> jars = List.of(jar("guice-7.0.0.jar", "a", ""), jar("guice-extras-1.0.jar", "a", ""));

        assertThatIOException()
                .isThrownBy(() -> new Notices(LICENCES).of(jars))
                .withMessageContaining("[guice-extras-1.0.jar]");
    }

    @Test
    void givesWhatIsShippedWithItsLicenceAndItsOwnNotice() throws IOException {
        String text = new Notices(LICENCES)
                .of(List.of(
                        jar("h2-2.5.252.jar", "META-INF/NOTICE.txt", "Carried words"),
                        jar("jetty-io-12.1.15.jar", "org/License.class", "Not a notice")));

        assertThat(text)
                .contains("File: h2-2.5.252.jar", "Mozilla Public License Version 2.0", "Carried words")
                .contains("OpenJDK", "\"CLASSPATH\" EXCEPTION", "Sam Lantinga", "SIL OPEN FONT LICENSE")
                .doesNotContain("Flyway", "Not a notice");
    }
}
