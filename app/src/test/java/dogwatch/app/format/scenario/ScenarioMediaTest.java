package dogwatch.app.format.scenario;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.Json;
import dogwatch.app.format.TextFiles;
import dogwatch.sim.scenario.MediaFile;
import dogwatch.sim.scenario.Scenario;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A scenario's pictures, in a folder and in a zip. */
class ScenarioMediaTest {
    @TempDir
    Path folder;

    private static byte[] story(String... pictures) {
        return Stream.of(pictures)
                .map(name -> "{type: 'show_picture', target: " + Json.write(name) + "}")
                .collect(Collectors.joining(",", "{version: 3, name: 'x',\nevents: {outcomes: [", "]}}"))
                .getBytes(StandardCharsets.UTF_8);
    }

    private static byte[] picture(String format, int width) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 2, BufferedImage.TYPE_INT_RGB), format, bytes);
        return bytes.toByteArray();
    }

    private Scenario loose(String picture) throws IOException {
        Path file = Files.write(Files.createDirectories(folder.resolve("story")).resolve("story.json"), story(picture));
        return ScenarioReader.open(file.toString(), List.of()).scenario();
    }

    private Path zip(Map<String, byte[]> entries) throws IOException {
        Path file = folder.resolve("Story.ZIP");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }

    private static Scenario open(Path file) {
        return ScenarioReader.open(file.toString(), List.of()).scenario();
    }

    @ParameterizedTest
    @ValueSource(strings = {"art/map.jpg", "art\\map.jpg", "./art//map.jpg"})
    void aPictureIsKeptInTheScenarioHoweverItsPathIsWritten(String path) throws IOException {
        byte[] bytes = picture("jpeg", 4096);
        Files.write(Files.createDirectories(folder.resolve("story/art")).resolve("map.jpg"), bytes);

        assertThat(loose(path).media("art/map.jpg").orElseThrow().bytes()).isEqualTo(bytes);
    }

    @Test
    void aPathCannotLeaveTheFolder() throws IOException {
        Path outside = Files.write(folder.resolve("private.png"), picture("png", 2));
        Files.createSymbolicLink(
                Files.createDirectories(folder.resolve("story")).resolve("link.png"), outside);

        for (String path :
                List.of("../private.png", "..\\private.png", outside.toString(), "C:\\private.png", "link.png")) {
            assertThatThrownBy(() -> loose(path)).hasMessageContainingAll("line 2", "outside the scenario's folder");
        }
    }

    @Test
    void aPictureThatCannotBeUsedIsRefusedWithItsCause() throws IOException {
        Path beside = Files.createDirectories(folder.resolve("story"));
        Files.write(beside.resolve("wide.png"), picture("png", 4097));
        Files.write(beside.resolve("old.png"), picture("gif", 2));
        Files.write(beside.resolve("cut.png"), Arrays.copyOf(picture("png", 2), 14));
        Files.write(beside.resolve("heavy.png"), new byte[4 * TextFiles.MEGABYTE + 1]);

        Map.of(
                        "wide.png", "4097 by 2 pixels",
                        "old.png", "not a PNG or JPEG",
                        "cut.png", "is damaged",
                        "heavy.png", "limit of 4 MB",
                        "none.png", "no file 'none.png'")
                .forEach((name, cause) ->
                        assertThatThrownBy(() -> loose(name)).hasMessageContainingAll("story.json, line 2", cause));
        assertThatThrownBy(() ->
                        ScenarioReader.read(new String(story("wide.png"), StandardCharsets.UTF_8), "sent", List.of()))
                .hasMessageContaining("opened from a file or a zip");
    }

    @Test
    void aZippedFolderOpensWithWhateverTheZipToolAdded() throws IOException {
        Scenario scenario = open(zip(Map.of(
                "Night/story.json",
                story("art/map.png"),
                "Night/scenario.schema.json",
                new byte[1],
                "Night\\Art\\MAP.PNG",
                picture("png", 2),
                "__MACOSX/Night/._story.json",
                new byte[1])));

        assertThat(scenario.script().media()).extracting(MediaFile::name).containsExactly("art/map.png");
    }

    @Test
    void aZipPastALimitIsRefused() throws IOException {
        byte[] padded = Arrays.copyOf(picture("png", 2), 4 * TextFiles.MEGABYTE);
        Map<String, byte[]> heavy = new HashMap<>();
        IntStream.range(0, 6).forEach(number -> heavy.put(number + ".png", padded));
        heavy.put("story.json", story(heavy.keySet().toArray(String[]::new)));
        Map<String, byte[]> many = new HashMap<>(Map.of("story.json", story()));
        IntStream.range(0, 500).forEach(number -> many.put(number + ".txt", new byte[0]));

        assertThatThrownBy(() -> open(zip(heavy))).hasMessageContaining("20 MB in total");
        assertThatThrownBy(() -> open(zip(many))).hasMessageContaining("limit of 500 files");
        assertThatThrownBy(() -> open(zip(Map.of("story.json", new byte[6 * TextFiles.MEGABYTE]))))
                .hasMessageContaining("limit of 5 MB");
        assertThatThrownBy(() -> open(Files.write(folder.resolve("big.zip"), new byte[26 * TextFiles.MEGABYTE])))
                .hasMessageContaining("limit of 25 MB");
    }

    @Test
    void aZipThatIsNotOneScenarioIsRefused() {
        assertThatThrownBy(() -> open(zip(Map.of("a.json", story(), "b.json", story()))))
                .hasMessageContaining("exactly one scenario");
        assertThatThrownBy(() -> open(zip(Map.of("a.json", story("map.png")))))
                .hasMessageContainingAll("Story.ZIP (a.json), line 2", "no file 'map.png'");
        assertThatThrownBy(() -> open(Files.write(folder.resolve("text.zip"), story())))
                .hasMessageContaining("not a zip");
    }
}
