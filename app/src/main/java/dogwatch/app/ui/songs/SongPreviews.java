package dogwatch.app.ui.songs;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.UserError;
import dogwatch.app.format.song.SongFile;
import dogwatch.app.format.song.SongSound;
import dogwatch.sim.song.Song;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Reads song files in the background as their rows come into view, and keeps the latest few. FX thread only. */
final class SongPreviews {
    /** More than the rows in view. A song that was scrolled past before its turn came is never read. */
    private static final int MOST_KEPT = 24;

    /**
     * A song that is ready to play.
     *
     * @param music as in {@link SongFile#music}
     * @param soundFault why its own sound cannot be opened
     */
    record Preview(Song song, Map<String, String> music, Optional<String> soundFault) {}

    private final SongLibrary library;
    private final int difficulty;
    private final Map<Path, CompletableFuture<Preview>> kept = new LinkedHashMap<>();
    private final Executor reader =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "song reader");
                thread.setDaemon(true);
                return thread;
            });

    SongPreviews(SongLibrary library, int difficulty) {
        this.library = library;
        this.difficulty = difficulty;
    }

    /** Returns the preview for a row. It is cancelled if many others are asked for before its turn comes. */
    CompletableFuture<Preview> forRow(Path file) {
        CompletableFuture<Preview> known = kept.remove(file);
        CompletableFuture<Preview> preview =
                known == null ? CompletableFuture.supplyAsync(() -> read(file), reader) : known;
        kept.put(file, preview);
        if (kept.size() > MOST_KEPT) {
            requireNonNull(kept.remove(kept.keySet().iterator().next())).cancel(false);
        }
        return preview;
    }

    /** Returns the preview without waiting behind the rows. */
    CompletableFuture<Preview> toPlay(Path file) {
        CompletableFuture<Preview> known = kept.get(file);
        return known != null && known.isDone() && !known.isCompletedExceptionally() ? known : afresh(file);
    }

    CompletableFuture<Preview> afresh(Path file) {
        return CompletableFuture.supplyAsync(() -> read(file));
    }

    void keep(Path file, Preview preview) {
        kept.put(file, CompletableFuture.completedFuture(preview));
    }

    /** Forgets what was read, because the files may have changed. */
    void forget() {
        kept.clear();
    }

    private Preview read(Path file) {
        SongFile read = SongFile.read(file);
        Song song = read.at(difficulty);
        return new Preview(song, read.music(), read.musicOf(song).flatMap(music -> soundFault(file, music)));
    }

    /** Decodes only the start. A fault further in is reported when the song comes to it. */
    private Optional<String> soundFault(Path file, String music) {
        try (SongSound sound = library.openSound(file, music)) {
            sound.next();
            return Optional.empty();
        } catch (UserError fault) {
            return Optional.ofNullable(fault.getMessage());
        }
    }
}
