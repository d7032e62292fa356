package dogwatch.deck;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.host.DeckConnection;
import dogwatch.games.Registered;
import dogwatch.net.Plays;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Receipt;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every game of the lounge, from the deck and through the database. */
class LoungeTest {
    @TempDir
    Path folder;

    static Stream<String> games() {
        return Registered.types().stream()
                .filter(type -> Registered.game(type).info().definition().venue() == Venue.LOUNGE);
    }

    private static int credits(Voyager voyage) {
        return voyage.life().person(PersonId.FIRST).orElseThrow().credits();
    }

    private static <O, A, V> int changeIn(Match<O, A, V> match) {
        return ((DeckGame<O, A, V>) match.game())
                .yieldOf(match.view(Seat.FIRST))
                .credits()
                .get(0);
    }

    @ParameterizedTest
    @MethodSource("games")
    void thePurseMovesByWhatTheGameSaysAndOnlyOnce(String type) {
        try (Voyager voyage = new Voyager(folder)) {
            DeckConnection.PlayableActivity open = voyage.begin(new Activity.Wager(type, 1, true));
            assertThat(credits(voyage)).as("while the purse is set aside").isZero();
            Match<?, ?, ?> match = open.soFar().start();
            Recording<?, ?> finished = Plays.won(match);
            assertThat(voyage.settle(open, finished)).isEqualTo(voyage.settle(open, finished));
            assertThat(changeIn(match)).isNotZero();
            assertThat(credits(voyage)).isEqualTo(20 + changeIn(match));
            assertThat(voyage.life().stable().isEmpty()).isEqualTo(!type.equals("animal_races"));
            voyage.assertBalanced();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void itCanBePlayedWithNothingInThePurse(String type) {
        try (Voyager voyage = new Voyager(folder)) {
            Receipt receipt = voyage.play(new Activity.Wager(type, 1, false));
            assertThat(receipt.entries()).allMatch(entry -> entry.change() > 0 && type.equals("music"));
            voyage.assertBalanced();
        }
    }
}
