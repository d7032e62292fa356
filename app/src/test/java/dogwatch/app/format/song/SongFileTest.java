package dogwatch.app.format.song;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dogwatch.app.format.UserError;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.SysexMessage;
import javax.sound.midi.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SongFileTest {
    private static final String HEADER =
            "#TITLE:Café;\n#OFFSET:-0.009;\n#BPMS:0=120,1=150,2=200,3=300;\n#STOPS:2.5=0.5,3=0.1;\n";
    private static final String BARS = "1000\n0000\n0100\n0000\n0010\n0001\n1000\n0000\n,\n0100\n0000\n0000\n0000\n";
    private static final String SONG = HEADER + chart("dance-single", BARS);

    @TempDir
    Path folder;

    private static String chart(String type, String bars) {
        return "#NOTES:\n " + type + ":\n :\n Easy:\n 3:\n 0,0,0,0,0:\n" + bars + ";\n";
    }

    private SongFile read(byte[] bytes) throws IOException {
        return SongFile.read(Files.write(folder.resolve("tune.sm"), bytes));
    }

    private SongFile read(String text) throws IOException {
        return read(text.getBytes(StandardCharsets.UTF_8));
    }

    private static List<Long> millis(SongFile song) {
        return song.onsets().stream().map(seconds -> Math.round(seconds * 1000)).toList();
    }

    /** Two tracks: four notes of a melody over two of a bass, with the tempo doubled after the second beat. */
    private static byte[] midi(boolean withNotes) throws InvalidMidiDataException, IOException {
        Sequence sequence = new Sequence(Sequence.PPQ, 96);
        Track melody = sequence.createTrack();
        Track bass = sequence.createTrack();
        melody.add(new MidiEvent(new SysexMessage(new byte[] {(byte) 0xF0, 0x7E, 0x7F, 9, 1, (byte) 0xF7}, 6), 0));
        melody.add(new MidiEvent(new MetaMessage(3, "Étude".getBytes(StandardCharsets.UTF_8), 6), 0));
        melody.add(new MidiEvent(new MetaMessage(0x51, new byte[] {0x03, (byte) 0xD0, (byte) 0x90}, 3), 192));
        for (int beat = 0; withNotes && beat < 4; beat++) {
            melody.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, 72 + beat, 90), 96L * beat));
            melody.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 0, 72 + beat, 0), 96L * beat + 90));
            if (beat % 2 == 0) {
                bass.add(new MidiEvent(new ShortMessage(ShortMessage.NOTE_ON, 1, 40, 90), 96L * beat));
            }
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        MidiSystem.write(sequence, 1, out);
        return out.toByteArray();
    }

    /** The figures are those of the simfile library's tests. */
    @Test
    void stepManiaTimingFollowsOffsetTempoChangesAndStops() throws IOException {
        assertThat(millis(read(SONG))).containsExactly(9L, 509L, 909L, 1059L, 1709L, 2009L);
    }

    static Stream<byte[]> asFoundInTheWild() {
        return Stream.of(
                ("\uFEFF" + SONG.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
                SONG.getBytes(StandardCharsets.UTF_16),
                SONG.replace("#NOTES", "#notes")
                        .replace("#BPMS", "#bpms")
                        .replace("#TITLE", "#Title")
                        .getBytes(StandardCharsets.UTF_8),
                ("// #TITLE:No;\n" + SONG.replace("\n,\n", "\n, // bar 2; a comment\n"))
                        .getBytes(StandardCharsets.UTF_8),
                SONG.replace("Café;", "Café").replace("1=150,", "1=150\n,").getBytes(StandardCharsets.UTF_8),
                SONG.replace("1000\n0000\n0100\n0000", "2000\n30M0\n0400\n03F0").getBytes(StandardCharsets.UTF_8),
                (HEADER + chart("dance-double", "10000001\n") + chart("dance-single", BARS))
                        .getBytes(StandardCharsets.UTF_8));
    }

    @ParameterizedTest
    @MethodSource("asFoundInTheWild")
    void aFileAsPeopleSaveItReadsLikeACleanOne(byte[] bytes) throws IOException {
        assertThat(read(bytes)).isEqualTo(read(SONG));
    }

    @Test
    void ofSeveralChartsTheDifficultyPicksOne() throws IOException {
        SongFile song = read(SONG + chart("dance-single", "1001\n0000\n0000\n0000\n"));
        assertThat(Stream.of(1, 5).map(level -> song.at(level).of(Voice.LEAD).size()))
                .containsExactly(2, 6);
        assertThat(song.onsets()).hasSize(6);
    }

    @Test
    void midiFollowsItsTempoChangesAndIsSharedBetweenLeadAndBass() throws Exception {
        SongFile song = read(midi(true));
        assertThat(song.title()).isEqualTo("Étude");
        assertThat(millis(song)).containsExactly(0L, 0L, 500L, 1000L, 1000L, 1250L);
        assertThat(song.at(1).of(Voice.LEAD)).extracting(SongNote::lane).containsExactly(0, 1, 2, 3);
        assertThat(song.at(1).of(Voice.BASS)).extracting(SongNote::pitch).containsExactly(40, 40);
        assertThatThrownBy(() -> read(midi(false))).hasMessage("tune.sm: the song has no notes.");
    }

    @Test
    void runningStatusOutlastsAMetaEventAndAnUnknownChunkIsSkipped() throws IOException {
        String header = "4d546864 00000006 0000 0001 0060 4a756e6b 00000002 ffff";
        String track = "4d54726b 00000010 00903c40 00ff010141 603e40 00ff2f00";
        assertThat(millis(read(HexFormat.of().parseHex((header + track).replace(" ", "")))))
                .containsExactly(0L, 500L);
    }

    @Test
    void aMidiFileThatIsCutAnywhereSaysSo() throws Exception {
        byte[] whole = midi(true);
        for (int length = 4; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("cut short");
        }
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                Arguments.of("", "the file is empty"),
                Arguments.of("Dear diary", "this is not a song"),
                Arguments.of(SONG.substring(0, SONG.length() - 9), "cut short"),
                Arguments.of(HEADER, "no #NOTES"),
                Arguments.of(HEADER + chart("pump-single", "10000\n"), "no dance-single chart"),
                Arguments.of(HEADER + chart("dance-single", "0M00\n"), "has no notes"),
                Arguments.of(HEADER + chart("dance-single", "1000\n,\n100\n"), "the row '100' in bar 2"),
                Arguments.of(SONG.replace("1=150", "1=fast"), "#BPMS needs a number, not 'fast'"),
                Arguments.of("#BPMS:0=0,4=-90;" + chart("dance-single", BARS), "no tempo above 0"),
                Arguments.of("#TITLE:Old;\n#BPM:140;\n#SINGLE:MANIAC:7:2468;", "not supported"),
                Arguments.of("#TITLE:Sung\n#BPM:300\n#GAP:10\n: 0 4 5 La\nE", "not supported"),
                Arguments.of(HEADER + "#NOTEDATA:;#STEPSTYPE:dance-single;#NOTES:\n1000\n", "cut short"),
                Arguments.of(HEADER + "#NOTEDATA:;#STEPSTYPE:pump-single;#NOTES:\n10000\n;", "no dance-single"),
                Arguments.of(SONG.replace("0=120", "0=0.01"), "limit of 10 minutes"),
                Arguments.of(HEADER + chart("dance-single", "1111\n".repeat(800)), "limit of 3000 notes"),
                Arguments.of("#".repeat(3 << 20), "limit of 2 MB"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("faults")
    void aFaultIsNamed(String text, String cause) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("tune.sm")
                .hasMessageContaining(cause);
    }

    @Test
    void damageIsReadOrRefusedInWordsAndNeverThrowsAnythingElse() throws Exception {
        Random random = new Random(1);
        for (byte[] whole : List.of(midi(true), SONG.getBytes(StandardCharsets.UTF_8))) {
            for (int round = 0; round < 600; round++) {
                byte[] damaged = whole.clone();
                random.ints(3, 0, whole.length)
                        .forEach(at -> damaged[at] =
                                random.nextBoolean() ? (byte) random.nextInt() : whole[random.nextInt(whole.length)]);
                assertThat(catchThrowable(() -> read(damaged)))
                        .satisfiesAnyOf(
                                thrown -> assertThat(thrown).isNull(),
                                thrown -> assertThat(thrown).isInstanceOf(UserError.class));
            }
        }
    }
}
