package dogwatch.sim.talk;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a screen shows to one seat of a crew game.
 *
 * @param role what this seat does in the game, in a word or two
 * @param instruction what to do now, in one line
 * @param timeLeft the percentage of the instruction's own time that is left, if it has a limit
 * @param choices what the seat can say
 */
public record SeatDisplay(
        Message role,
        Marking instruction,
        @Nullable Integer timeLeft,
        ControlPanel panel,
        List<PhraseChoice> choices,
        Count progress,
        Count mistakes) {
    /** How many there are of something, out of the number that ends the game. */
    public record Count(Message name, int reached, int limit) {}

    public SeatDisplay {
        choices = List.copyOf(choices);
    }
}
