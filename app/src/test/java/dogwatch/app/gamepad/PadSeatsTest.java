package dogwatch.app.gamepad;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Vec;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PadSeatsTest {
    private final PadSeats seats = new PadSeats();

    private List<Integer> firstPlayers(boolean twoPlayers, int... plugged) {
        List<PadState> pads = IntStream.of(plugged)
                .mapToObj(id -> new PadState(id, "Pad", Set.of(), new Vec(0, 0), new Vec(0, 0), 0, 0))
                .toList();
        return seats.seat(pads, twoPlayers).first().stream().map(PadState::id).toList();
    }

    @Test
    void aNewPadThatIsListedFirstDoesNotTakeAnOccupiedSeat() {
        assertThat(firstPlayers(true, 1)).containsExactly(1);
        assertThat(firstPlayers(true, 2, 1)).containsExactly(1);
    }

    @Test
    void aPadThatIsReplacedBetweenGamesKeepsItsSeat() {
        assertThat(firstPlayers(true, 1, 2)).containsExactly(1);
        assertThat(firstPlayers(false, 2)).containsExactly(2);
        assertThat(firstPlayers(false, 2, 3)).containsExactly(2, 3);
        assertThat(firstPlayers(true, 2, 3)).containsExactly(3);
    }

    @Test
    void thePadThatIsLeftTakesTheFirstSeatOnlyInTheNextGame() {
        assertThat(firstPlayers(false, 1, 2)).containsExactly(1, 2);
        assertThat(firstPlayers(true, 2)).isEmpty();
        assertThat(firstPlayers(true, 2)).isEmpty();
        assertThat(firstPlayers(false, 2)).containsExactly(2);
        assertThat(firstPlayers(true, 2)).containsExactly(2);
    }
}
