package dogwatch.app.format.song;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * Finds the sound file that a song's {@code #MUSIC} means. Packs are mostly made on Windows, so letter case is ignored
 * and a backslash separates folders. It never looks outside the boundary, and never returns a file that lies outside.
 */
final class MusicFinder {
    private static final List<String> EXTENSIONS = List.of("ogg", "oga", "mp3", "wav");
    private static final Pattern ABSOLUTE = Pattern.compile("/.*|[A-Za-z]:.*", Pattern.DOTALL);

    /** The short clips that lie beside a song, and are not the song. */
    private static final Pattern EXCERPT = Pattern.compile("(?i).*(preview|intro).*");

    private static final int LONGEST_NAME_SHOWN = 40;

    private final Path songFile;
    private final Path boundary;
    private final String music;

    MusicFinder(Path songFile, Path boundary, String music) {
        this.songFile = songFile;
        this.boundary = boundary;
        this.music = music.replace('\\', '/');
    }

    /** Returns a name as a message shows it: on one line, and short. */
    static String shown(String name) {
        return StringUtils.abbreviateMiddle(name.replaceAll("\\p{C}", " "), "…", LONGEST_NAME_SHOWN);
    }

    /** Returns the file, or throws a {@link UserError} that says why there is none. */
    Path find() throws IOException {
        Optional<Path> named = leavesByName() ? Optional.empty() : follow();
        Path found = named.isPresent() ? named.get() : beside().orElseThrow(this::notFound);
        if (!staysInside(found)) {
            throw outside(SongFolder.nameOf(found));
        }
        return found;
    }

    private UserError notFound() {
        if (music.isBlank()) {
            return new UserError(ErrorText.say("song.sound.none"));
        }
        return leavesByName() ? outside(music) : new UserError(ErrorText.say("song.sound.missing", shown(music)));
    }

    private static UserError outside(String name) {
        return new UserError(ErrorText.say("song.sound.outside", shown(name)));
    }

    private boolean staysInside(Path file) throws IOException {
        return file.toRealPath().startsWith(boundary.toRealPath());
    }

    private List<String> steps() {
        return Stream.of(StringUtils.split(music, '/'))
                .filter(step -> !step.equals("."))
                .toList();
    }

    private boolean leavesByName() {
        int depth = SongFolder.folderOf(songFile).getNameCount() - boundary.getNameCount();
        for (String step : steps()) {
            depth += step.equals("..") ? -1 : 1;
            if (depth < 0) {
                return true;
            }
        }
        return ABSOLUTE.matcher(music).matches();
    }

    /** Follows the name one folder at a time. Each step is picked from a listing, so no path is made from the text. */
    private Optional<Path> follow() throws IOException {
        Path at = SongFolder.folderOf(songFile);
        for (String step : steps()) {
            if (!Files.isDirectory(at)) {
                return Optional.empty();
            } else if (!staysInside(at)) {
                throw outside(music);
            }
            Optional<Path> next =
                    step.equals("..") ? Optional.ofNullable(at.getParent()) : called(step, SongFolder.visibleIn(at));
            if (next.isEmpty()) {
                return next;
            }
            at = next.get();
        }
        return Optional.of(at).filter(Files::isRegularFile);
    }

    /** Looks in the song's own folder, for a sound that was moved, converted, renamed or never named. */
    private Optional<Path> beside() throws IOException {
        List<Path> files = SongFolder.visibleIn(SongFolder.folderOf(songFile));
        List<Path> sounds = files.stream()
                .filter(file -> EXTENSIONS.contains(SongFolder.extension(file)) && Files.isRegularFile(file))
                .toList();
        String named = StringUtils.substringBeforeLast(music.substring(music.lastIndexOf('/') + 1), ".");
        List<Path> whole = sounds.stream()
                .filter(file -> !EXCERPT.matcher(SongFolder.nameOf(file)).matches())
                .toList();
        // In a folder of several songs, the only sound may well belong to another.
        boolean lone = whole.size() == 1 && SongFolder.songsAmong(files).size() <= 1;
        return Stream.of(named, SongFolder.baseName(songFile))
                .flatMap(wanted -> sounds.stream().filter(file -> same(SongFolder.baseName(file), wanted)))
                .findFirst()
                .or(() -> lone ? Optional.of(whole.get(0)) : Optional.empty());
    }

    private static Optional<Path> called(String name, List<Path> files) {
        return Stream.concat(
                        files.stream().filter(file -> SongFolder.nameOf(file).equals(name)),
                        files.stream().filter(file -> same(SongFolder.nameOf(file), name)))
                .findFirst();
    }

    /** A zip made on macOS stores an accent as a character of its own. */
    private static boolean same(String one, String other) {
        return Normalizer.normalize(one, Normalizer.Form.NFC)
                .equalsIgnoreCase(Normalizer.normalize(other, Normalizer.Form.NFC));
    }
}
