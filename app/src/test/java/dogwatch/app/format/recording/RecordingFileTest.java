package dogwatch.app.format.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.UserError;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingFileTest {
    private static final GameRegistry GAMES = GameRegistry.load(RecordingFileTest.class.getClassLoader());
    private static final String SOUND = recorded();

    private static String recorded() {
        Match<?, ?, ?> match = Simulation.of(1, List.of(), Skill.EXPERT, 1)
                .match(GAMES.find("wire_reroute").orElseThrow(), 0);
        match.runToEnd();
        return RecordingWriter.write(match.game(), match.recording());
    }

    private static Recording<?, ?> read(String text) {
        return RecordingReader.read(text, "match.jsonl", GAMES).recording();
    }

    @Test
    void lineEndsBlankLinesSpacingAndTheFormOfUnicodeDoNotMatter(@TempDir Path folder) throws IOException {
        String resaved = "\uFEFF" + SOUND.replace("\n", " \r\n\r\n").replace("\":", "\": ");
        Path file = Files.writeString(folder.resolve("match.jsonl"), resaved, StandardCharsets.UTF_16LE);
        assertThat(RecordingReader.readFile(file, GAMES).recording()).isEqualTo(read(SOUND));
    }

    @Test
    void aLineThatIsNotUtf8IsNamed(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("match.jsonl"), SOUND.replaceFirst("\n", "\né"), StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> RecordingReader.readFile(file, GAMES))
                .hasMessageEndingWith("line 2: this is not UTF-8 text. Save it as UTF-8.");
        assertThat(RecordingReader.looksLikeARecording(file)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "score":\\d+                 | "score":1000                | do not give the result that it claims
            "outcome":"success"          | "outcome":"partial"         | do not give the result that it claims
            "seed":1                     | "seed":2                    | line 1: the recording is damaged or has been edited
            "time_limit":45              | "time_limit":99             | the header does not match its checksum
            "tick":120,"digest":"\\w+"   | "tick":120,"digest":"0"     | first differs at tick 120
            "kind":"grab"                | "kind":"teleport"           | this game does not know
            "seat":0                     | "seat":0,"note":1           | do not match their checksum
            .*"kind":"grab".*\\n         | ''                          | first differs at tick
            .*"result".*\\n              | ''                          | stops before the result
            "version":2                  | "version":3                 | newer Dogwatch
            "rules_version":1            | "rules_version":99          | newer Dogwatch
            wire_reroute                 | wire_route                  | unknown game 'wire_route'
            (?s).*                       | ''                          | the file is empty
            (?s).*                       | hello                       | not a Dogwatch recording
            """)
    void anEditIsRefusedWithItsCause(String pattern, String edit, String message) {
        String edited = SOUND.replaceFirst(pattern, edit);
        assertThatThrownBy(() -> read(edited))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("match.jsonl")
                .hasMessageContaining(message);
    }

    @Property(seed = "1", tries = 500)
    void noChangeOfACharacterAndNoCutSlipsThrough(
            @ForAll @IntRange(min = 0) int place,
            @ForAll @Chars({'0', '7', 'x', '"', '}', '-'}) char put,
            @ForAll boolean cut) {
        int at = place % (SOUND.length() - 1);
        Assume.that(cut || SOUND.charAt(at) != put);
        String damaged = SOUND.substring(0, at) + (cut ? "" : put + SOUND.substring(at + 1));
        assertThatThrownBy(() -> read(damaged)).isInstanceOf(UserError.class);
    }
}
