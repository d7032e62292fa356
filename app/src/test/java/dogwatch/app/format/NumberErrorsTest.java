package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Simulation;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.races.Bet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberErrorsTest {
    private static final GameRegistry GAMES = GameRegistry.load(NumberErrorsTest.class.getClassLoader());
    private static final String RACES = recorded("animal_races");

    private static String recorded(String type) {
        Match<?, ?, ?> match = Simulation.of(1, List.of(), Skill.NOVICE, 1)
                .match(GAMES.find(type).orElseThrow(), 0);
        match.runToEnd();
        return RecordingWriter.write(match.game(), match.recording());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "lots"      | 'credits' must be a whole number, not "lots"
            2.5         | 'credits' must be a whole number, not 2.5
            true        | 'credits' must be a whole number, not true
            [5]         | 'credits' must be a whole number, not [5]
            {"a":5}     | 'credits' must be a whole number, not {"a":5}
            null        | 'credits' must be a whole number, not null
            ""          | 'credits' must be a whole number, not ""
            99999999999 | 'credits' cannot be as far from zero as 99999999999
            """)
    void aRecordedBetThatIsNoWholeNumberIsNamed(String bet, String cause) {
        String edited = RACES.replaceFirst("\"credits\":\\d+", "\"credits\":" + bet);
        assertThatThrownBy(() -> RecordingReader.read(edited, "match.jsonl", GAMES))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("match.jsonl, line 2", cause);
    }

    @Test
    void storedDataNamesTheFieldToo() {
        assertThatThrownBy(() -> Json.readList("[{\"lane\":1,\"wager\":\"win\",\"credits\":\"lots\"}]", Bet.class))
                .isInstanceOf(UserError.class)
                .hasMessage("Stored data is damaged: 'credits' must be a whole number, not \"lots\"");
        assertThatThrownBy(() -> Json.read("{\"x\":1,\"y\":\"far\"}", Vec.class))
                .hasMessage("Stored data is damaged: 'y' must be a number, not \"far\"");
    }
}
