package dogwatch.app.format.song;

import dogwatch.app.format.TextFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A song in the songs folder, as far as the first lines of its file tell.
 *
 * @param pack the name of its pack's folder, or blank if it is in none
 * @param otherNames its subtitle and its names in Latin letters, by which it can also be found
 */
public record SongEntry(Path file, String pack, String title, String artist, String otherNames) {
    /** Enough for the names, which come first. Reading no more keeps a large folder quick to list. */
    private static final int HEAD_BYTES = 2048;

    /** A file that cannot be read is listed by its name, so that choosing it says what is wrong. */
    static SongEntry read(Path file, String pack) {
        Map<String, String> tags = SongFolder.isSimfile(file) ? firstTags(file) : Map.of();
        return new SongEntry(
                file,
                pack,
                SongFile.title(Simfile.titleIn(tags), SongFolder.baseName(file)),
                readable(tags, "ARTIST", "ARTISTTRANSLIT").findFirst().orElse(""),
                readable(tags, "SUBTITLE", "TITLETRANSLIT", "ARTISTTRANSLIT").collect(Collectors.joining(" ")));
    }

    private static Stream<String> readable(Map<String, String> tags, String... names) {
        return Stream.of(names)
                .map(name -> tags.getOrDefault(name, ""))
                .filter(value -> !value.isBlank() && value.indexOf(SongFile.UNDECODED) < 0)
                .map(value -> SongFile.title(value, ""));
    }

    private static Map<String, String> firstTags(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] head = in.readNBytes(HEAD_BYTES);
            return SimfileTag.parse(new String(head, TextFiles.charsetOf(head)))
                    .filter(SimfileTag::closed)
                    .collect(Collectors.toMap(SimfileTag::name, SimfileTag::value, (first, later) -> first));
        } catch (IOException e) {
            return Map.of();
        }
    }
}
