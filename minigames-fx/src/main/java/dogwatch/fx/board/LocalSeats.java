package dogwatch.fx.board;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Verdict;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * Who plays a match from this console.
 *
 * @param people whose keys work each seat, in seat order; the seats beyond these are bots'
 * @param pace how fast the match ticks, where 1 is the usual rate
 * @param actions sends an action to the rules; {@link Board#show} has been called by the time it returns
 */
public record LocalSeats<A>(List<LocalPlayer> people, BiFunction<Seat, A, Verdict> actions, double pace) {
    /** Empty for a bot's seat, and for every seat while a match is only being watched. */
    public Optional<LocalPlayer> playerIn(Seat seat) {
        return seat.index() < people.size() ? Optional.of(people.get(seat.index())) : Optional.empty();
    }

    /** That of the seat's player, or of the first player where it has none. */
    public Tone toneOf(Seat seat) {
        return Tone.of(playerIn(seat).orElse(LocalPlayer.FIRST));
    }
}
