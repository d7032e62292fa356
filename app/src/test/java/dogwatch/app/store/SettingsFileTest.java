package dogwatch.app.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFileTest {
    private static final String TEXT = "{\n  // für den Beamer\n  \"ui_scale\": 150\n}";

    @Test
    void aFileThatIsNotUtf8IsLeftInPlaceAndWorksOnceItIsSavedAsUtf8(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), TEXT, StandardCharsets.ISO_8859_1);
        SettingsFile settings = new SettingsFile(folder);

        assertThat(settings.open())
                .isEqualTo(
                        new SettingsFile.Found.LeftAlone(file + ", line 2: this is not UTF-8 text. Save it as UTF-8."));
        assertThat(file).hasBinaryContent(TEXT.getBytes(StandardCharsets.ISO_8859_1));

        Files.writeString(file, TEXT);
        assertThat(settings.peek().uiScale()).isEqualTo(150);
    }
}
