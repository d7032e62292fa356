package dogwatch.app.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.geometry.Dimension2D;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchCacheTest {
    private static final Dimension2D WINDOW = new Dimension2D(1920, 1080);
    private static final Dimension2D ROOM = new Dimension2D(1920, 1061);

    @TempDir
    Path folder;

    @Test
    void theRoomIsRememberedForAWindowOfTheSameSizeOnly() {
        Dimension2D other = new Dimension2D(2560, 1440);
        new LaunchCache(folder).remember(WINDOW, ROOM);

        assertThat(new LaunchCache(folder).inside(WINDOW)).isEqualTo(ROOM);
        assertThat(new LaunchCache(folder).inside(other)).isEqualTo(other);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "1920 1080 1920", "1920 1080 0 0", "1920 1080 99999 99999", "1920 1080 wide high"})
    void aNoteThatMakesNoSenseIsPassedOver(String note) throws IOException {
        Files.writeString(folder.resolve("window"), note);

        assertThat(new LaunchCache(folder).inside(WINDOW)).isEqualTo(WINDOW);
    }
}
