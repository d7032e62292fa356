package dogwatch.fx.games.music;

import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongAudio;
import dogwatch.styles.Look;
import dogwatch.styles.sound.AudioStream;
import dogwatch.styles.sound.Track;
import dogwatch.styles.text.Texts;
import java.util.Optional;

/** A song's own recorded sound, placed on the song's clock. */
final class RecordedSound implements AutoCloseable {
    private static final double MILLIS_PER_SECOND = 1000;

    /** The match ends this long after the last note, and the sound has faded out by then. */
    private static final int FADED_AFTER_MILLIS = 1400;

    private final Look look;
    private final Song song;
    private final SongAudio audio;
    private final AudioStream stream;

    /** Starts to decode from the song's time {@code now}, which is past the start in a resumed match. */
    RecordedSound(Look look, Song song, SongAudio audio, int now) {
        this.look = look;
        this.song = song;
        this.audio = audio;
        stream = AudioStream.open(() -> look.audio().open(audio.id()), secondsAt(now));
    }

    Track.Backing from(int now, double pace) {
        return new Track.Backing(stream, secondsAt(now), secondsAt(song.lastOnset() + FADED_AFTER_MILLIS), pace);
    }

    /** Keeps the decoder near the song's time while there is no device to do so. */
    void follow(int now) {
        stream.want(secondsAt(now));
    }

    /** Returns why the synthesiser is, or soon will be, heard in place of the recording. A brief notice is one line. */
    Optional<String> notice(int now, boolean brief) {
        if (stream.end().isEmpty()) {
            return now < 0 || stream.has(secondsAt(now)) ? Optional.empty() : Optional.of(look.text("sound.loading"));
        }
        return stream.end()
                .filter(end -> end.seconds() == 0 || song.outlasts(end.seconds()))
                .map(end -> brief ? look.text("sound.brief") : explain(end));
    }

    private String explain(AudioStream.End end) {
        if (end.seconds() == 0) {
            return look.text("sound.instead", end.fault().orElseGet(() -> look.text("sound.unknown")));
        }
        return look.text(end.fault().isPresent() ? "sound.breaks" : "sound.ends", Texts.clock((long) end.seconds()));
    }

    private double secondsAt(int songMillis) {
        return (songMillis - audio.startMillis()) / MILLIS_PER_SECOND;
    }

    @Override
    public void close() {
        stream.close();
    }
}
