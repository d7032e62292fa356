package dogwatch.fx.games.music;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.games.music.MusicView;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongAudio;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Track;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Plays the song and keeps its time, from the audio being heard or, with no audio device, from the game's clock. */
final class SongPlayback implements AutoCloseable {
    /** If audio and game drift further apart than this, as after a stall, the audio restarts at the game's time. */
    private static final int MOST_DRIFT_MILLIS = 400;

    private static final double MILLIS_PER_SECOND = 1000;
    private static final int CONCERT_A = 69;
    private static final double CONCERT_HERTZ = 440;
    private static final double SEMITONES = 12;

    /** The factor by which notes are lengthened. A note fades over its length, and would otherwise sound cut short. */
    private static final double RING = 1.5;

    private static final double LEAD_GAIN = 0.3;
    private static final double BASS_GAIN = 0.3;
    private static final double CHORD_GAIN = 0.05;
    private static final Note KICK =
            Note.of(Note.Wave.SINE, 150, 0.16).slidingTo(45).withGain(0.45);
    private static final Note SNARE =
            Note.of(Note.Wave.TRIANGLE, 220, 0.15).withNoise(0.85).withGain(0.4);
    private static final Note HAT =
            Note.of(Note.Wave.SQUARE, 7000, 0.035).withNoise(0.75).withGain(0.12);

    private final Look look;
    private final Song song;
    private final double pace;
    private final @Nullable RecordedSound recorded;
    private OptionalInt lastHeard = OptionalInt.empty();
    private int startedAt;
    private int gameTime;

    /** Creates the playback. {@code pace} is the game speed, from 0.5 to 1. */
    SongPlayback(Look look, MusicView first, double pace) {
        this.look = look;
        this.pace = pace;
        song = first.song();
        gameTime = first.now();
        SongAudio audio = song.audio();
        recorded = audio == null ? null : new RecordedSound(look, song, audio, gameTime);
    }

    /** Keeps the audio in step, starting it on the first tick and again after a pause. Call it with every view. */
    void follow(int now) {
        boolean ticked = now != gameTime;
        gameTime = now;
        if (recorded != null && !look.mixer().audible()) {
            recorded.follow(now);
        }
        if (!ticked || !look.mixer().audible()) {
            return;
        }
        OptionalInt heard = heard();
        lastHeard = heard.isPresent() ? heard : lastHeard;
        if (lastHeard.isEmpty() || Math.abs(lastHeard.getAsInt() - now) > MOST_DRIFT_MILLIS) {
            playFrom(now);
        } else if (heard.isEmpty()) {
            // After a pause the song goes on from where it was heard, as the game's clock may be a note ahead of that.
            playFrom(lastHeard.getAsInt());
        }
    }

    private void playFrom(int start) {
        startedAt = start;
        lastHeard = OptionalInt.of(start);
        List<Track.Cue> cues = song.notes().stream()
                .filter(note -> note.at() >= start)
                .map(note -> new Track.Cue(
                        sound(note).after((note.at() - start) / pace / MILLIS_PER_SECOND), Keys.position(note.voice())))
                .toList();
        look.mixer().playTrack(new Track(cues, recorded == null ? null : recorded.from(start, pace)));
    }

    private OptionalInt heard() {
        return look.mixer().trackMillis().stream()
                .mapToInt(millis -> startedAt + (int) (millis * pace))
                .findFirst();
    }

    /** Returns the current position in the song, in milliseconds. */
    int now() {
        OptionalInt heard = heard();
        return heard.isEmpty()
                ? gameTime
                : heard.getAsInt() - (int) (look.preferences().get().soundDelay() * pace);
    }

    /** Returns what the player should know about the song's own sound, if it is not being heard as it should be. */
    Optional<String> notice(boolean brief) {
        return recorded == null ? Optional.empty() : recorded.notice(now(), brief);
    }

    @Override
    public void close() {
        if (recorded != null) {
            recorded.close();
        }
    }

    void silence(Voice instrument, boolean silent) {
        look.mixer().silence(Keys.position(instrument), silent);
    }

    private Note sound(SongNote note) {
        double hertz = CONCERT_HERTZ * Math.pow(2, (note.pitch() - CONCERT_A) / SEMITONES);
        double seconds = RING * note.length() / pace / MILLIS_PER_SECOND;
        return switch (note.voice()) {
            case LEAD -> Note.of(Note.Wave.SQUARE, hertz, seconds).withGain(LEAD_GAIN);
            case BASS -> Note.of(Note.Wave.SQUARE, hertz, seconds).withGain(BASS_GAIN);
            case CHORDS -> Note.of(Note.Wave.TRIANGLE, hertz, seconds).withGain(CHORD_GAIN);
            case KICK -> KICK;
            case SNARE -> SNARE;
            case HAT -> HAT;
        };
    }
}
