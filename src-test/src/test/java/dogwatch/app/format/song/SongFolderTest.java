package dogwatch.app.format.song;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.TestMedia;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.Voice;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SongFolderTest {
    private static final String CHART = "#BPMS:0=60;#NOTES:dance-single::Easy:1::1000\n0100\n0010\n0001\n;";

    @TempDir
    Path data;

    private Path write(String name, byte[] bytes) throws IOException {
        Path file = data.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.write(file, bytes);
    }

    private Path song(String name, String tags) throws IOException {
        return write(name, (tags + CHART).getBytes(StandardCharsets.UTF_8));
    }

    private Path sound(String name) throws IOException {
        return write(name, TestMedia.tone(AudioFileFormat.Type.WAVE, 1000, 3));
    }

    /** Returns the fault, or else the name of the sound file. */
    private String soundOf(Path file) {
        SongFile read = SongFile.read(file);
        Song chart = read.charts().get(0);
        SongSound.Check check = SongSound.check(
                file, SongFolder.in(data).boundaryOf(file), read.musicOf(chart).orElseThrow(), chart);
        return check.fault() == null ? check.file() : check.fault();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.wav                    | Song/a.wav Song/b.wav         | a.wav
            A.WAV                    | Song/a.wav Song/b.wav         | a.wav
            Audio\\A.wav             | Song/audio/a.wav Song/b.wav   | a.wav
            ..\\OTHER\\a.wav          | Other/a.wav Song/b.wav        | a.wav
            ./a\\#1.wav              | Song/a#1.wav Song/b.wav       | a#1.wav
            a.mp3                    | Song/a.wav Song/b.wav         | a.wav
            C:\\Songs\\a.wav          | Song/a.wav Song/b.wav         | a.wav
            ""                       | Song/b.wav Song/preview.wav   | b.wav
            ""                       | Song/b.wav Song/steps.ogg     | steps.ogg
            ""                       | Song/a.wav Song/b.wav         | The song has no sound file.
            a.wav                    | Song/b.wav Song/another.sm    | The sound file 'a.wav' is missing.
            ../../Second/a.wav       | ../Second/a.wav               | The sound file '../../Second/a.wav' is outside the song's pack.
            ..\\..\\Pack\\a.wav       | a.wav                         | The sound file '../../Pack/a.wav' is outside the song's pack.
            /a.wav                   | a.wav                         | The sound file '/a.wav' is outside the song's pack.
            """)
    void musicIsFoundAsPacksNameItAndOnlyInsideThePack(String music, String files, String expected) throws IOException {
        for (String name : files.split(" ", -1)) {
            sound(Path.of("songs/Pack", name).normalize().toString());
        }
        assertThat(soundOf(song("songs/Pack/Song/steps.sm", "#MUSIC:" + music + ";")))
                .isEqualTo(expected);
    }

    @Test
    void aLinkCannotLeadOutOfAPackButAPackMayBeLinkedIn() throws IOException {
        Path secret = sound("private/secret.wav");
        Path file = song("elsewhere/Pack/Song/steps.sm", "#MUSIC:link.wav;");
        song("elsewhere/Pack/Through/steps.sm", "#MUSIC:../out/secret.wav;");
        song("elsewhere/Pack/Within/steps.sm", "#MUSIC:link.wav;");
        Files.createSymbolicLink(file.resolveSibling("link.wav"), secret);
        Files.createSymbolicLink(data.resolve("elsewhere/Pack/Within/link.wav"), sound("elsewhere/Pack/shared.wav"));
        Files.createSymbolicLink(data.resolve("elsewhere/Pack/out"), secret.getParent());
        Files.createSymbolicLink(data.resolve("elsewhere/Pack/Song/out.sm"), song("private/other.sm", ""));
        Files.createSymbolicLink(data.resolve("elsewhere/Pack/loop"), data.resolve("elsewhere/Pack"));
        Files.createSymbolicLink(
                Files.createDirectory(data.resolve("songs")).resolve("Linked"), data.resolve("elsewhere/Pack"));

        assertThat(SongFolder.in(data).list().songs().stream().map(entry -> soundOf(entry.file())))
                .containsExactly(
                        "The sound file 'link.wav' is outside the song's pack.",
                        "The sound file '../out/secret.wav' is outside the song's pack.",
                        "link.wav");
    }

    @Test
    void aSongFromElsewhereHasOnlyItsOwnFolder() throws IOException {
        sound("home/a.wav");
        assertThat(soundOf(song("home/Downloads/steps.sm", "#MUSIC:../a.wav;"))).contains("is outside");
    }

    @Test
    void brokenSoundIsNamedWithItsCause() throws IOException {
        Path file = song("songs/Pack/Song/steps.sm", "#MUSIC:a.ogg;");
        byte[] ogg = TestMedia.ogg("tone-stereo");
        Map<String, byte[]> causes = Map.of(
                "is not Ogg Vorbis, MP3 or WAV",
                new byte[0],
                "is damaged, and cannot be played",
                Arrays.copyOf(ogg, ogg.length - 100),
                "holds no sound",
                TestMedia.tone(AudioFileFormat.Type.WAVE, 1000, 0),
                "ends at 0:01, before the song does",
                ogg);
        for (Map.Entry<String, byte[]> cause : causes.entrySet()) {
            write("songs/Pack/Song/a.ogg", cause.getValue());
            assertThat(soundOf(file)).isEqualTo("The sound file 'a.ogg' " + cause.getKey() + ".");
        }
        try (RandomAccessFile huge =
                new RandomAccessFile(file.resolveSibling("a.ogg").toFile(), "rw")) {
            huge.setLength(513L << 20);
        }
        assertThat(soundOf(file)).endsWith("is larger than the limit of 512 MB.");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "-1.25, 1250", "0.4, -400"})
    void theFirstNoteFallsWhereTheOffsetPutsItInTheSound(String offset, int millisIntoSound) throws IOException {
        Song chart =
                SongFile.read(song("a.sm", "#OFFSET:" + offset + ";")).charts().get(0);
        assertThat(chart.of(Voice.LEAD).get(0).at() - chart.audio().startMillis())
                .isEqualTo(millisIntoSound);
    }

    @Test
    void aChartMayHaveItsOwnSound() throws IOException {
        String chart = "#NOTEDATA:;#STEPSTYPE:dance-single;%s#NOTES:%s;";
        String text = "#MUSIC:a.ogg;#BPMS:0=60;"
                + String.format(Locale.ROOT, chart + chart, "", "1000", "#MUSIC:b.ogg;", "1100");
        SongFile read = SongFile.read(write("a.ssc", text.getBytes(StandardCharsets.UTF_8)));
        assertThat(read.charts().stream().flatMap(each -> read.musicOf(each).stream()))
                .containsExactly("a.ogg", "b.ogg");
    }

    @Test
    void eachSongIsListedOnceUnderItsPack() throws IOException {
        song("songs/b pack/One/one.sm", "#TITLE:Old;");
        song("songs/b pack/One/One (new).SSC", "#TITLE:Zed;#ARTIST:Zoë;");
        song("songs/b pack/Two/TWO.SM", "");
        song("songs/b pack/Two/._TWO.SM", "");
        song("songs/__MACOSX/b pack/Two/two.sm", "");
        song("songs/Collection/C pack/Three/three.sm", "#TITLE:\uFFFD;#TITLETRANSLIT:Sakura;");
        write("songs/loose.mid", new byte[1]);
        write("songs/b pack.zip", new byte[1]);
        write("songs/new.zip", new byte[1]);

        SongFolder.Listing listing = SongFolder.in(data).list();
        assertThat(listing.songs().stream().map(song -> song.pack() + "/" + song.title() + "/" + song.artist()))
                .containsExactly("/loose/", "b pack/TWO/", "b pack/Zed/Zoë", "C pack/Sakura/");
        assertThat(listing.notices()).containsExactly("Unzip new.zip in the songs folder to play it.");
    }

    @Test
    void aChartThatIsTooLargeIsLeftOutIfAnotherFits() throws IOException {
        Path file = song("a.sm", "#NOTES:dance-single::Hard:9::" + "1111\n".repeat(800) + ";");
        assertThat(SongFile.read(file).charts())
                .singleElement()
                .satisfies(chart -> assertThat(chart.of(Voice.LEAD)).hasSize(4));
    }
}
