package dogwatch.app.ui.songs;

import dogwatch.app.format.song.SongEntry;
import dogwatch.sim.song.Song;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;

/**
 * One row of the set list: a built-in song, a file, or with neither of those a jam.
 *
 * @param pack the name that it is listed under
 * @param words all its names, as {@link #simplified} text
 */
public record Piece(
        String pack, String title, String artist, String words, Optional<Song> builtIn, Optional<Path> file) {
    static Piece ofSong(String pack, Song song) {
        return new Piece(pack, song.title(), "", simplified(song.title()), Optional.of(song), Optional.empty());
    }

    static Piece ofJam(String pack, String title) {
        return new Piece(pack, title, "", simplified(title), Optional.empty(), Optional.empty());
    }

    public static Piece ofFile(String pack, SongEntry song) {
        String words = simplified(String.join(" ", song.title(), song.artist(), song.otherNames(), song.pack()));
        return new Piece(pack, song.title(), song.artist(), words, Optional.empty(), Optional.of(song.file()));
    }

    /** Returns the test for a search: every word that was typed is somewhere in the piece's names. */
    public static Predicate<Piece> matching(String typed) {
        List<String> sought = List.of(StringUtils.split(simplified(typed)));
        return piece -> sought.stream().allMatch(piece.words::contains);
    }

    /** Drops case and accents, so that a name can be found from any keyboard. */
    private static String simplified(String text) {
        return StringUtils.stripAccents(text).toLowerCase(Locale.ROOT);
    }
}
