package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.DeckConnection;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.offwatch.cup.Cup;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Gym;
import dogwatch.sim.offwatch.model.PersonId;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every game of the gym, from the deck and through the database. */
class GymVisitTest {
    @TempDir
    Path folder;

    static Stream<String> games() {
        return Registered.types().stream()
                .filter(type -> Registered.game(type).info().definition().venue() == Venue.GYM);
    }

    @ParameterizedTest
    @MethodSource("games")
    void aWinCountsOnceInTheStandingsAndOnlyHockeyMovesTheCup(String type) {
        try (Voyager voyage = new Voyager(folder)) {
            DeckConnection.PlayableActivity open = voyage.begin(new Activity.Fixture(type, 1));
            Recording<?, ?> finished = Plays.won(open.soFar().start());
            assertThat(voyage.settle(open, finished).morale()).isPositive();
            voyage.settle(open, finished);
        }
        try (Voyager voyage = new Voyager(folder)) {
            Gym gym = voyage.life().gym();
            assertThat(gym.forms()).containsExactly(new Gym.Form(PersonId.FIRST, type, 1, 0));
            assertThat(gym.cup().equals(Cup.FIRST)).isEqualTo(!type.equals("hockey"));
        }
    }
}
