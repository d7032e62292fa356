package dogwatch.app.store;

import dogwatch.app.format.Json;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;

/**
 * Remembers where the latest songs were played from. A recording holds no path, so this is how a resumed match finds
 * its sound again. Losing the file loses nothing else, and its faults are only logged.
 */
public final class PlayedSongsFile {
    private static final Logger LOG = Logger.getLogger(PlayedSongsFile.class.getName());
    private static final int MOST_KEPT = 200;
    private static final int MOST_MEGABYTES = 1;

    /**
     * One song.
     *
     * @param id as in its {@code SongAudio}
     * @param file the song file. A URI keeps a name that is not valid text, as those in old packs often are
     * @param music what its {@code #MUSIC} says
     */
    public record PlayedSong(String id, URI file, String music) {}

    private final Path file;

    public PlayedSongsFile(Path dataFolder) {
        file = dataFolder.resolve("played-songs.json");
    }

    public synchronized Optional<PlayedSong> find(String id) {
        return read().stream().filter(song -> song.id().equals(id)).findFirst();
    }

    public synchronized void keep(PlayedSong song) {
        List<PlayedSong> kept = Stream.concat(
                        Stream.of(song),
                        read().stream().filter(other -> !other.id().equals(song.id())))
                .limit(MOST_KEPT)
                .toList();
        Path draft = file.resolveSibling(file.getFileName() + ".draft");
        try {
            Files.writeString(draft, Json.write(kept));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            LOG.log(Level.INFO, "Could not write " + file, e);
        }
    }

    private List<PlayedSong> read() {
        try {
            return Files.exists(file)
                    ? Json.readList(TextFiles.read(file, MOST_MEGABYTES), PlayedSong.class)
                    : List.of();
        } catch (UserError damaged) {
            LOG.log(Level.INFO, "Could not read " + file, damaged);
            return List.of();
        }
    }
}
