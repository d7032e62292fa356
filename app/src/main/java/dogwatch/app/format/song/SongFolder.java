package dogwatch.app.format.song;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The folder that players put their packs in, laid out as in StepMania: {@code Pack/Song/file.sm}. */
public record SongFolder(Path path) {
    /** Its name inside the data folder. */
    public static final String NAME = "songs";

    private static final int MOST_SONGS = 20_000;

    /** Enough for a collection of packs that was unzipped into a folder of its own. */
    private static final int DEEPEST = 5;

    /**
     * What the folder holds.
     *
     * @param songs by pack and then by title
     * @param notices sentences about what could not be listed
     */
    public record Listing(List<SongEntry> songs, List<String> notices) {
        public static final Listing EMPTY = new Listing(List.of(), List.of());
    }

    public SongFolder {
        path = path.toAbsolutePath().normalize();
    }

    public static SongFolder in(Path dataFolder) {
        return new SongFolder(dataFolder.resolve(NAME));
    }

    /** Lists the songs. It reads the start of every file, so it is not for the FX thread. */
    public Listing list() {
        List<SongEntry> songs = new ArrayList<>();
        Set<String> notices = new LinkedHashSet<>();
        if (Files.isDirectory(path)) {
            collect(path, 0, songs, notices);
        }
        songs.sort(Comparator.comparing(SongEntry::pack, String.CASE_INSENSITIVE_ORDER)
                .thenComparing(SongEntry::title, String.CASE_INSENSITIVE_ORDER));
        return new Listing(List.copyOf(songs), List.copyOf(notices));
    }

    /**
     * Returns the folder that a song's sound must lie in. That is its pack, which is the folder above its own. For a
     * song that is in no pack, or is not in this folder at all, it is the song's own folder.
     */
    public Path boundaryOf(Path songFile) {
        Path own = folderOf(songFile);
        return own.startsWith(path) && own.getNameCount() - path.getNameCount() >= 2 ? folderOf(own) : own;
    }

    private void collect(Path folder, int depth, List<SongEntry> songs, Set<String> notices) {
        List<Path> children;
        try {
            children = visibleIn(folder);
        } catch (IOException e) {
            notices.add(ErrorText.say("song.unreadable_folder", nameOf(folder), UserError.reason(e)));
            return;
        }
        for (Path file : songsAmong(children)) {
            if (songs.size() == MOST_SONGS) {
                notices.add(ErrorText.say("song.too_many_files", MOST_SONGS));
                return;
            } else if (Files.isRegularFile(file) && (depth == 0 || staysInside(file))) {
                songs.add(SongEntry.read(file, depth == 0 ? "" : nameOf(boundaryOf(file))));
            }
        }
        Set<String> names = children.stream().map(SongFolder::nameOf).collect(Collectors.toSet());
        for (Path child : children) {
            // A player may link a pack in from elsewhere. A link inside a pack is its author's, and is not followed.
            boolean enters =
                    depth == 0 ? Files.isDirectory(child) : Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS);
            if (enters && depth < DEEPEST) {
                collect(child, depth + 1, songs, notices);
            } else if (depth == 0 && isZip(child) && !names.contains(baseName(child))) {
                notices.add(ErrorText.say("song.zipped", nameOf(child)));
            }
        }
    }

    private boolean staysInside(Path file) {
        try {
            return !Files.isSymbolicLink(file)
                    || file.toRealPath().startsWith(boundaryOf(file).toRealPath());
        } catch (IOException brokenLink) {
            return false;
        }
    }

    /** Leaves out hidden files, and what macOS adds to a zip: they have the names of songs, but other content. */
    static List<Path> visibleIn(Path folder) throws IOException {
        try (Stream<Path> children = Files.list(folder)) {
            return children.filter(child ->
                            !nameOf(child).startsWith(".") && !nameOf(child).equals("__MACOSX"))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Returns the song files of one folder. Where a song comes as both, the {@code .ssc} stands for the {@code .sm}. */
    static List<Path> songsAmong(List<Path> files) {
        List<Path> songs = files.stream()
                .filter(file -> SongFile.EXTENSIONS.contains(extension(file)))
                .toList();
        Set<String> newer = songs.stream()
                .filter(file -> extension(file).equals("ssc"))
                .map(file -> baseName(file).toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        boolean onePair = songs.size() == 2 && newer.size() == 1;
        return songs.stream()
                .filter(file -> !extension(file).equals("sm")
                        || !(onePair || newer.contains(baseName(file).toLowerCase(Locale.ROOT))))
                .toList();
    }

    static boolean isSimfile(Path file) {
        return List.of("sm", "ssc").contains(extension(file));
    }

    private static boolean isZip(Path file) {
        return List.of("zip", "smzip").contains(extension(file));
    }

    public static Path folderOf(Path file) {
        return requireNonNull(file.toAbsolutePath().normalize().getParent());
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    static String baseName(Path file) {
        return StringUtils.substringBeforeLast(nameOf(file), ".");
    }

    static String extension(Path file) {
        return StringUtils.substringAfterLast(nameOf(file), ".").toLowerCase(Locale.ROOT);
    }
}
