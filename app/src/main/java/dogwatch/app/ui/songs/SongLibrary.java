package dogwatch.app.ui.songs;

import dogwatch.app.format.song.SongFolder;
import dogwatch.app.format.song.SongSound;
import dogwatch.app.host.Session;
import dogwatch.app.store.PlayedSongsFile;
import dogwatch.app.store.PlayedSongsFile.PlayedSong;
import dogwatch.styles.sound.AudioLibrary;
import dogwatch.styles.sound.AudioSource;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The player's own songs on this machine: lists the songs folder, and finds the sound of a song that is played. */
@Singleton
public final class SongLibrary implements AudioLibrary {
    private final Optional<SongFolder> folder;
    private final Optional<PlayedSongsFile> played;
    private final Map<String, PlayedSong> chosen = new ConcurrentHashMap<>();

    @Inject
    SongLibrary(Session session) {
        folder = session.folder().map(SongFolder::in);
        played = session.folder().map(PlayedSongsFile::new);
    }

    /** Notes where a song that is about to be played came from, so that its match can find its sound. */
    public void choose(Path file, Map<String, String> musicById) {
        musicById.forEach((id, music) -> chosen.put(id, new PlayedSong(id, file.toUri(), music)));
    }

    @Override
    public Optional<AudioSource> open(String id) {
        Optional<PlayedSong> song = Optional.ofNullable(chosen.get(id));
        // It is saved here and not when it is chosen, because that happens on the FX thread.
        song.ifPresent(fresh -> played.ifPresent(file -> file.keep(fresh)));
        return song.or(() -> played.flatMap(file -> file.find(id)))
                .map(found -> openSound(Path.of(found.file()), found.music()));
    }

    Optional<Path> dataFolder() {
        return folder.map(songs -> songs.path().getParent());
    }

    SongFolder.Listing list() {
        return folder.map(SongFolder::list).orElse(SongFolder.Listing.EMPTY);
    }

    SongSound openSound(Path file, String music) {
        Path boundary = folder.map(songs -> songs.boundaryOf(file)).orElseGet(() -> SongFolder.folderOf(file));
        return SongSound.open(file, boundary, music);
    }
}
