package dogwatch.app.format.song;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepManiaReaderTest {
    /** A note on each of the beats 0 to 5. */
    private static final String SIX_BEATS = "1000\n0100\n0010\n0001\n,\n1000\n0100\n0000\n0000\n";

    private static String sm(String tags, String rows) {
        return tags + "#NOTES:dance-single::Hard:9::\n" + rows + ";";
    }

    private static String sscChart(String tags, String rows) {
        return "#NOTEDATA:;\n#STEPSTYPE:dance-single;\n" + tags + "\n#NOTES:\n" + rows + ";\n";
    }

    private static String onsets(String text) {
        return StepManiaReader.read(text, "file").onsets().stream()
                .map(seconds -> Long.toString(Math.round(seconds * 1000)))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            '#BPMS:0=60;#STOPS:0.995=2;'                 | 0 1000 4000 5000 6000 7000
            '#BPMS:0=60,2.004=120;'                      | 0 1000 2000 2500 3000 3500
            '#BPMS:0=60;#DELAYS:1=2;'                    | 0 3000 4000 5000 6000 7000
            '#BPMS:0=60;#DELAYS:1=2;#STOPS:1=0.5;'       | 0 3000 4500 5500 6500 7500
            '#BPMS:0=60;#STOPS:1=-1.5;'                  | 0 1500 2500 3500
            '#BPMS:0=60,1=-60,2=60;'                     | 0 1000 2000 3000
            '#BPMS:0=60,1=-60,2=120;'                    | 0 1000 1500
            '#BPMS:0=60,1=1e+008,3=60;'                  | 0 1000 2000 3000
            '#BPMS:0=60;#STOPS:1=-3,2=2.5;'              | 0 1000 2500 3500 4500
            '#BPMS:0=60,1=-60,2=60;#STOPS:1=0.5;'        | 0 1000 1500 2500 3500
            '#BPMS:0=60,2=-60;'                          | 0 1000
            '#BPMS:0=-60,1=60;'                          | 0 1000 2000 3000
            '#BPMS:0=60,2=0;#STOPS:-4=0.25,1=0;'         | 250 1250 2250 3250 4250 5250
            """)
    void smTimingIsStepManias(String tags, String millis) {
        assertThat(onsets(sm(tags, SIX_BEATS))).isEqualTo(millis);
    }

    @Test
    void aStopWrittenToThreeDecimalsIsOnItsTriplet() {
        String triplets = "0000\n0000\n1000\n0100\n" + "0000\n".repeat(8);
        assertThat(onsets(sm("#BPMS:0=60;#STOPS:0.666=2;", triplets))).isEqualTo("667 3000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.83 | ''                                     | 100 1100 3100 4100 5100 6100
            0.83 | '#BPMS:;#STOPS:;'                      | 100 1100 3100 4100 5100 6100
            0.83 | '#BPMS:0=120;'                         | 100 600 1100 1600 2100 2600
            0.83 | '#OFFSET:0;#BPMS:0=60;#WARPS:1=2,2=2;' | 0 1000 2000
            0.83 | '#OFFSET:0;#BPMS:0=60;#FAKES:1=2;'     | 0 3000 4000 5000
            0.83 | '#OFFSET:0;#BPMS:0=60;#STOPS:1=-1;'    | 0 1000 2000 3000 4000 5000
            0.6  | '#BPMS:0=120;'                         | 100 1100 3100 4100 5100 6100
            """)
    void anSscChartHasItsOwnTimingOrElseTheSongs(String version, String tags, String millis) {
        String song = "#VERSION:" + version + ";#OFFSET:-0.1;#BPMS:0=60;#STOPS:1=1;";
        assertThat(onsets(song + sscChart(tags, SIX_BEATS))).isEqualTo(millis);
    }

    @Test
    void oneChartsTimingDoesNotReachTheNext() {
        String charts = sscChart("#BPMS:0=240;", "1000\n0100\n") + sscChart("", "1000\n0110\n");
        assertThat(StepManiaReader.read("#BPMS:0=60;" + charts, "file").charts())
                .extracting(song -> song.of(Voice.LEAD).get(1).at())
                .containsExactly(500, 2000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UTF-8        | Act 2\\: Dawn\\; or \\#1 \\\\ \\/\\/ | Act 2: Dawn; or #1 \\ //
            UTF-8        | No. #9: 海                           | No. #9: 海
            windows-1252 | Café                                 | Named file
            Shift_JIS    | 時刻表                               | Named file
            """)
    void aTitleIsUnescapedOrElseTheFilesName(String charset, String written, String title, @TempDir Path folder)
            throws IOException {
        String text = sm("#TITLE:" + written + ";#BPMS:0=60;", SIX_BEATS);
        SongFile song =
                SongFile.read(Files.writeString(folder.resolve("Named file.sm"), text, Charset.forName(charset)));
        assertThat(song.title()).isEqualTo(title);
        assertThat(song.onsets()).hasSize(6);
    }

    @Property(seed = "1", tries = 200)
    void timeNeverRunsBackwards(
            @ForAll @Size(8) List<@IntRange(min = -300, max = 300) Integer> tempos,
            @ForAll @Size(8) List<@IntRange(min = -2, max = 2) Integer> stops) {
        String tags = "#BPMS:0=100," + changes(tempos, 0.7) + ";#STOPS:" + changes(stops, 0.5) + ";";
        SongFile song = StepManiaReader.read(sm(tags, SIX_BEATS), "file");
        assertThat(song.onsets()).isSorted().startsWith(0.0);
        assertThat(song.at(1).of(Voice.LEAD)).extracting(SongNote::at).hasSameSizeAs(song.onsets());
    }

    private static String changes(List<Integer> values, double beatsApart) {
        return IntStream.range(0, values.size())
                .mapToObj(index -> (index + 1) * beatsApart + "=" + values.get(index))
                .collect(Collectors.joining(","));
    }
}
