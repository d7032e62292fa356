package dogwatch.styles.art;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureFilesTest {
    private static final Art SKY = Art.of(PictureFilesTest.class, "sky");

    @TempDir
    Path folder;

    private int baked;

    @Test
    void aLaterLaunchGetsTheSamePixelsWithoutBaking() {
        int[] first = fetch(SKY, "<svg/>", 3);

        assertThat(fetch(SKY, "<svg/>", 3)).isEqualTo(first);
        assertThat(baked).isEqualTo(1);
    }

    @Test
    void anotherDrawingOrSizeIsBakedAfresh() {
        fetch(SKY, "<svg/>", 3);
        fetch(SKY, "<svg fill='red'/>", 3);
        fetch(SKY, "<svg/>", 4);

        assertThat(baked).isEqualTo(3);
    }

    @Test
    void otherArtIsNeverKept() throws IOException {
        fetch(Art.of(PictureFilesTest.class, "fish"), "<svg/>", 3);

        assertThat(files()).isEmpty();
    }

    @Test
    void aDamagedFileIsBakedAgainAndMended() throws IOException {
        int[] whole = fetch(SKY, "<svg/>", 3);
        Path file = files().get(0);
        byte[] flipped = Files.readAllBytes(file);
        flipped[1] ^= 1;

        for (byte[] damage : List.of(flipped, new byte[flipped.length], new byte[1])) {
            Files.write(file, damage);
            baked = 0;
            assertThat(fetch(SKY, "<svg/>", 3)).isEqualTo(whole);
            assertThat(fetch(SKY, "<svg/>", 3)).isEqualTo(whole);
            assertThat(baked).isEqualTo(1);
        }
    }

    @Test
    void theFolderStaysSmall() throws IOException {
        IntStream.rangeClosed(1, 2 * PictureFiles.MOST_FILES).forEach(side -> fetch(SKY, "<svg/>", side));

        assertThat(files()).hasSize(PictureFiles.MOST_FILES);
    }

    @Test
    void aFolderThatCannotBeMadeStillGivesThePicture() throws IOException {
        folder = Files.createFile(folder.resolve("a file")).resolve("pictures");

        assertThat(fetch(SKY, "<svg/>", 2)).containsExactly(0, -1, -2, -3);
    }

    private int[] fetch(Art art, String drawing, int side) {
        return new PictureFiles(folder, List.of(SKY))
                .pixels(art, drawing, side, side, () -> {
                    baked++;
                    return new Pixels(
                            side,
                            side,
                            IntStream.range(0, side * side).map(index -> -index).toArray());
                })
                .argb();
    }

    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.toList();
        }
    }
}
