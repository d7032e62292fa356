package dogwatch.fx.board;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Verdict;
import dogwatch.styles.Tone;
import dogwatch.styles.input.LocalPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/**
 * The people who play a match from this console.
 *
 * @param people whose keys control each seat, in seat order; bots have any further seats
 * @param pace how fast the match ticks, where 1 is the usual rate
 * @param actions sends an action to the rules; {@link Board#show} has been called by the time it returns, unless the match is shared
 * @param names the people in a match that is shared between consoles, in seat order; otherwise empty
 * @param first the seat of this console's first player, which is the match's first seat unless it is shared
 */
public record LocalSeats<A>(
        List<LocalPlayer> people, BiFunction<Seat, A, Verdict> actions, double pace, List<String> names, Seat first) {
    private static final int LONGEST_NAME = 10;

    /** Creates the seats of a match that is played on this console alone. */
    public LocalSeats(List<LocalPlayer> people, BiFunction<Seat, A, Verdict> actions, double pace) {
        this(people, actions, pace, List.of(), Seat.FIRST);
    }

    /** Returns whether the match is shared with other consoles. This console then has only the seat whose view it is shown. */
    public boolean shared() {
        return !names.isEmpty();
    }

    /** Returns the seat's player. It is empty for a bot's seat, and while a match is only being watched. */
    public Optional<LocalPlayer> playerIn(Seat seat) {
        int index = seat.index() - first.index();
        return index >= 0 && index < people.size() ? Optional.of(people.get(index)) : Optional.empty();
    }

    /** Returns the tone of the seat's player, or the first player's tone if the seat has none. In a shared match, a seat has the same tone on every console. */
    public Tone toneOf(Seat seat) {
        if (shared()) {
            return Tone.of(seat.equals(Seat.FIRST) ? LocalPlayer.FIRST : LocalPlayer.SECOND);
        }
        return Tone.of(playerIn(seat).orElse(LocalPlayer.FIRST));
    }

    /** Returns the name of the person in a seat of a shared match, cut short to fit a board's labels. */
    public String shortName(Seat seat) {
        String name = names.get(seat.index());
        return name.codePointCount(0, name.length()) <= LONGEST_NAME
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME - 1)) + "…";
    }
}
