package dogwatch.app.format.song;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.app.format.audio.AudioDecoder;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.styles.sound.AudioSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A StepMania song's own sound, open for decoding. Every fault is a {@link UserError} with a whole sentence. */
public final class SongSound implements AudioSource {
    /** Room for ten minutes of the richest WAV that a pack would hold. */
    private static final int MOST_MEGABYTES = 512;

    /** A check decodes no more than a match could play. */
    private static final int MOST_CHECKED_SECONDS = (Song.LONGEST_MINUTES + 1) * 60;

    /**
     * What decoding a sound showed.
     *
     * @param file null if none could be opened, and then the format is null too
     * @param seconds how much of it could be decoded, up to 11 minutes
     * @param fault why the synthesiser would play some or all of the song
     */
    public record Check(
            @Nullable String file,
            AudioDecoder.@Nullable Format format,
            double seconds,
            @Nullable String fault) {}

    private final String name;
    private final AudioDecoder decoder;
    private boolean begun;

    private SongSound(String name, AudioDecoder decoder) {
        this.name = name;
        this.decoder = decoder;
    }

    /**
     * Finds and opens the sound.
     *
     * @param boundary the folder that it must lie in, from {@link SongFolder#boundaryOf}
     * @param music what the song's {@code #MUSIC} says
     */
    public static SongSound open(Path songFile, Path boundary, String music) {
        try {
            return open(new MusicFinder(songFile, boundary, music).find());
        } catch (IOException e) {
            throw problem(music, ErrorText.say("song.sound.unreadable", UserError.reason(e)), e);
        }
    }

    private static SongSound open(Path file) throws IOException {
        String name = SongFolder.nameOf(file);
        try {
            if (Files.size(file) > (long) MOST_MEGABYTES * TextFiles.MEGABYTE) {
                throw new UserError(ErrorText.say("song.sound.too_large", MOST_MEGABYTES));
            }
            return new SongSound(
                    name,
                    AudioDecoder.open(Files.newInputStream(file))
                            .orElseThrow(() -> new UserError(ErrorText.say("song.sound.unknown"))));
        } catch (UserError e) {
            throw problem(name, e.getMessage(), e);
        }
    }

    /** Decodes a chart's whole sound, which takes seconds. */
    public static Check check(Path songFile, Path boundary, String music, Song chart) {
        try (SongSound sound = open(songFile, boundary, music)) {
            return sound.check(chart);
        } catch (UserError e) {
            return new Check(null, null, 0, e.getMessage());
        }
    }

    private Check check(Song chart) {
        long frames = 0;
        UserError damage = null;
        try {
            for (short[] more = next(); more.length > 0 && frames / rate() < MOST_CHECKED_SECONDS; more = next()) {
                frames += more.length / 2;
            }
        } catch (UserError e) {
            damage = e;
        }
        double seconds = ShipTime.exactSeconds(ShipTime.millis((double) frames / rate()));
        UserError fault = damage == null
                ? problem(name, ErrorText.say("song.sound.short", ShipTime.clock((long) seconds)), null)
                : damage;
        return new Check(
                name, decoder.format(), seconds, frames == 0 || chart.outlasts(seconds) ? fault.getMessage() : null);
    }

    @Override
    public int rate() {
        return decoder.rate();
    }

    @Override
    public short[] next() {
        try {
            short[] samples = decoder.next();
            if (!begun && samples.length == 0) {
                throw new UserError(ErrorText.say("media.silent"));
            }
            begun = true;
            return samples;
        } catch (UserError e) {
            throw problem(name, e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        decoder.close();
    }

    private static UserError problem(String name, @Nullable String words, @Nullable Throwable cause) {
        return new UserError(ErrorText.say("song.sound.problem", MusicFinder.shown(name), words), cause);
    }
}
