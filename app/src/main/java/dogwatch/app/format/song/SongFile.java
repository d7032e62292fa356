package dogwatch.app.format.song;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.TextFiles;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The contents of a song file that the player supplied.
 *
 * @param charts the song at each level that the file has, easiest first
 * @param onsets the time in seconds of every note read, in order; for a StepMania file, those of its hardest chart
 * @param music what {@code #MUSIC} says, by the id of each chart's {@link SongAudio}; a MIDI file has none
 */
public record SongFile(List<Song> charts, List<Double> onsets, Map<String, String> music) {
    public static final int MOST_MEGABYTES = 2;
    public static final List<String> EXTENSIONS = List.of("sm", "ssc", "mid", "midi", "kar", "rmi");

    /** The character that replaces undecodable bytes. The notes are ASCII, so only the title can be affected. */
    static final char UNDECODED = '\uFFFD';

    /** Reads a song file, detecting its format from its contents rather than its extension. */
    public static SongFile read(Path file) {
        byte[] bytes = TextFiles.bytes(file, MOST_MEGABYTES);
        String name = String.valueOf(file.getFileName());
        try {
            if (bytes.length == 0) {
                throw new SongFault("song.empty");
            }
            String fallback = name.replaceFirst("(?<=.)\\.[^.]*$", "");
            if (RiffMidi.recognises(bytes)) {
                return MidiReader.read(RiffMidi.unwrap(bytes), fallback);
            }
            return MidiReader.recognises(bytes)
                    ? MidiReader.read(bytes, fallback)
                    : StepManiaReader.read(new String(bytes, TextFiles.charsetOf(bytes)), fallback);
        } catch (SongFault fault) {
            throw new UserError(ErrorText.say("song.in_file", name, fault.getMessage()), fault);
        }
    }

    /** Returns what {@code #MUSIC} says for one of the charts. It is blank if the tag is, and empty for a MIDI file. */
    public Optional<String> musicOf(Song chart) {
        return Optional.ofNullable(chart.audio()).map(audio -> music.get(audio.id()));
    }

    public String title() {
        return charts.get(0).title();
    }

    /** Returns the chart for a difficulty. The difficulties are spread evenly over the charts. */
    public Song at(int difficulty) {
        return charts.get(
                Math.round((charts.size() - 1f) * (difficulty - Difficulty.MIN) / (Difficulty.MAX - Difficulty.MIN)));
    }

    /** Returns a short, single-line title, using the fallback if the given one is blank or did not decode. */
    static String title(String given, String fallback) {
        return Stream.of(given.indexOf(UNDECODED) < 0 ? given : "", fallback, "?")
                .map(title -> StringUtils.normalizeSpace(title.replaceAll("\\p{C}", " ")))
                .filter(title -> !title.isEmpty())
                .map(title -> StringUtils.abbreviate(title, Song.LONGEST_TITLE))
                .findFirst()
                .orElseThrow();
    }

    /** Converts seconds to milliseconds, and throws if the time is past the longest song allowed. */
    static int millis(double seconds) {
        long millis = ShipTime.millis(seconds);
        if (millis > Song.LONGEST_MILLIS || Double.isNaN(seconds)) {
            throw new SongFault("song.too_long", Song.LONGEST_MINUTES);
        }
        return (int) millis;
    }

    /** Builds a song, thinning the backing notes evenly if they do not fit beside the players' notes. */
    static Song song(String title, List<SongNote> played, List<SongNote> band) {
        int room = Song.MOST_NOTES - played.size();
        if (room < 0) {
            throw new SongFault("song.too_many", Song.MOST_NOTES);
        }
        return new Song(
                title,
                Stream.concat(played.stream(), thinned(band, room).stream()).toList());
    }

    /** Returns at most {@code most} of the notes, evenly spread. */
    static <T> List<T> thinned(List<T> notes, int most) {
        int kept = Math.min(most, notes.size());
        return LongStream.range(0, kept)
                .mapToObj(index -> notes.get((int) (index * notes.size() / kept)))
                .toList();
    }
}
