package dogwatch.net;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rule for names holds on every route that takes one. */
class NamesTest {
    private static final String CYRILLIC_ANA = "\u0410na";

    private final Hosted hosted = new Hosted(Hosted.OPEN);

    @AfterEach
    void close() {
        hosted.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            join                       | {'name': 'NAME'}
            tasks/bus-a/claim          | {'player': 'NAME'}
            tasks/bus-a/complete       | {'player': 'NAME'}
            tasks/bus-a/start-minigame | {'player': 'NAME'}
            commands                   | {'command': 'take_station', 'station': 'sensors', 'player': 'NAME'}
            commands                   | {'command': 'set_offset', 'steps': 1, 'player': 'NAME'}
            """)
    void neitherALookAlikeNorOneOfTheAiCrewGetsIn(String path, String body) {
        hosted.host
                .send(new CrewCommand.TakeStation("Ana", Station.ENGINEERING))
                .join();
        ShipState before = hosted.ship();
        hosted.api.post("/api/" + path, body.replace("NAME", CYRILLIC_ANA)).assertRefused(409, "looks like Ana");
        hosted.api.post("/api/" + path, body.replace("NAME", "Okafor")).assertRefused(400, "AI crew");
        hosted.api.post("/api/" + path, body.replace("NAME", "\u200D")).assertRefused(400, "A name must have");
        assertThat(hosted.ship()).isEqualTo(before);
    }

    @Test
    void aScriptMayJoinAgainUnderItsNameButNobodyUnderALookAlike() {
        hosted.crew("Ana");
        assertThat(hosted.api
                        .post("/api/join", "{'name': 'An\u200Da'}")
                        .json()
                        .get("name")
                        .asText())
                .isEqualTo("Ana");
        hosted.api.post("/api/join", "{'name': 'ana'}").assertRefused(409, "looks like Ana");
    }

    @Test
    void aNameFromAnOlderWatchCanStillHandItsStationBackAndJoin() {
        hosted.host.send(new CrewCommand.TakeStation("Okafor", Station.SENSORS)).join();
        hosted.host
                .send(new CrewCommand.TakeStation("B\u200Do", Station.ENGINEERING))
                .join();
        hosted.api
                .post("/api/commands", "{'command': 'hand_back', 'player': 'Okafor'}")
                .json();
        assertThat(hosted.ship().players()).isOne();
        assertThat(hosted.api
                        .post("/api/join", "{'name': 'B\u200Do'}")
                        .json()
                        .get("name")
                        .asText())
                .isEqualTo("Bo");
    }
}
