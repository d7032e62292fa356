package dogwatch.app.format.song;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MidiReaderTest {
    private static final int TICKS_PER_BEAT = 48;
    private static final int FORMAT_BYTE = 9;

    @TempDir
    Path folder;

    private Sequence sequence;

    @BeforeEach
    void beginASequence() throws InvalidMidiDataException {
        sequence = new Sequence(Sequence.PPQ, TICKS_PER_BEAT);
    }

    /** Adds a track with one note of that pitch every so many ticks. */
    private Track track(int pitch, int firstBeat, int endBeat, int ticksApart) throws InvalidMidiDataException {
        Track track = sequence.createTrack();
        for (int tick = firstBeat * TICKS_PER_BEAT; tick < endBeat * TICKS_PER_BEAT; tick += ticksApart) {
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, pitch, 80), tick));
            track.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_OFF, 0, pitch, 0), tick + ticksApart));
        }
        return track;
    }

    private Track track(int pitch, int firstBeat, int endBeat) throws InvalidMidiDataException {
        return track(pitch, firstBeat, endBeat, TICKS_PER_BEAT);
    }

    private byte[] bytes() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MidiSystem.write(sequence, 1, out);
        return out.toByteArray();
    }

    private SongFile read(byte[] bytes) throws IOException {
        return SongFile.read(Files.write(folder.resolve("Night ferry.mid"), bytes));
    }

    @Test
    void aRiffFileReadsLikeTheFileInsideIt() throws Exception {
        track(60, 0, 3);
        byte[] midi = bytes();
        byte[] riff = ByteBuffer.allocate(32 + midi.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(ascii("RIFF"))
                .putInt(24 + midi.length)
                .put(ascii("RMIDDISP"))
                .putInt(3)
                .put(ascii("odd\0data"))
                .putInt(midi.length)
                .put(midi)
                .array();
        assertThat(read(riff)).isEqualTo(read(midi));
        for (int length = 12; length < riff.length; length++) {
            byte[] cut = Arrays.copyOf(riff, length);
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut short");
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    @Test
    void theSequencesOfFormatTwoFollowOneAnotherEachAtItsOwnTempo() throws Exception {
        byte[] secondPerBeat = {0x0F, 0x42, 0x40};
        track(70, 0, 2).add(new MidiEvent(new MetaMessage(0x51, secondPerBeat, 3), 0));
        track(50, 0, 3);
        byte[] midi = bytes();
        midi[FORMAT_BYTE] = 2;
        assertThat(read(midi).at(1).of(Voice.LEAD)).extracting(SongNote::at).containsExactly(0, 1000, 2000, 2500, 3000);
    }

    @Test
    void anInstrumentThatRestsForLongTakesTheLineThatIsPlaying() throws Exception {
        track(84, 40, 80);
        track(64, 0, 60);
        track(36, 20, 120);
        Song song = read(bytes()).at(1);
        List<SongNote> lead = song.of(Voice.LEAD);
        assertThat(lead.subList(0, 40)).extracting(SongNote::pitch).containsOnly(64);
        assertThat(lead.subList(40, 80)).extracting(SongNote::pitch).containsOnly(84);
        for (Voice instrument : Voice.INSTRUMENTS) {
            List<Integer> onsets =
                    song.of(instrument).stream().map(SongNote::at).toList();
            assertThat(onsets).startsWith(0).endsWith(59_500);
            assertThat(IntStream.range(1, onsets.size()).map(index -> onsets.get(index) - onsets.get(index - 1)))
                    .allMatch(rest -> rest <= 4000);
        }
    }

    @Test
    void aShortRestStaysARest() throws Exception {
        track(84, 4, 40);
        track(36, 0, 40);
        assertThat(read(bytes()).at(1).of(Voice.LEAD))
                .extracting(SongNote::pitch)
                .containsOnly(84);
    }

    @Test
    void borrowedNotesNeverPutASongOverTheLimit() throws Exception {
        track(84, 500, 1000, 12);
        track(36, 0, 500, 8);
        Song song = read(bytes()).at(1);
        assertThat(song.notes()).hasSize(Song.MOST_NOTES);
        assertThat(song.of(Voice.LEAD).get(0).at()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, Track 1, Night ferry",
        "UTF-8, untitled, Night ferry",
        "UTF-8, (Untitled-2), Night ferry",
        "UTF-8, Tempo Track, Night ferry",
        "UTF-8, Seq-1, Night ferry",
        "windows-1251, Паром, Night ferry",
        "UTF-8, Паром, Паром",
        "UTF-8, Track of Tears, Track of Tears"
    })
    void aFirstTrackWithNoRealNameLeavesTheTitleToTheFile(String charset, String name, String title) throws Exception {
        byte[] written = name.getBytes(Charset.forName(charset));
        track(60, 0, 2).add(new MidiEvent(new MetaMessage(3, written, written.length), 0));
        assertThat(read(bytes()).title()).isEqualTo(title);
    }
}
