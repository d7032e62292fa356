package dogwatch.app.gamepad;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides which player each gamepad belongs to. The order in which SDL lists pads changes as they come and go. */
public final class PadSeats {
    /** The pads of each player. */
    public record Seating(List<PadState> first, List<PadState> second) {}

    private List<Integer> knownIds = List.of();
    private Optional<Integer> firstSeat = Optional.empty();
    private boolean wasTwoPlayers;

    /**
     * Assigns the pads. With one player, every pad is theirs. With two, one pad is the first player's and the rest are
     * the second's. If that pad is unplugged, its seat waits for the next pad to be plugged in, or for the next
     * two-player game to begin.
     */
    public Seating seat(List<PadState> pads, boolean twoPlayers) {
        List<Integer> ids = pads.stream().map(PadState::id).toList();
        boolean beginsWithEmptySeat = twoPlayers && !wasTwoPlayers && firstSeat.isEmpty();
        Stream<Integer> newcomers = ids.stream().filter(id -> !knownIds.contains(id));
        firstSeat = firstSeat
                .filter(ids::contains)
                .or(newcomers::findFirst)
                .or(() -> beginsWithEmptySeat ? ids.stream().findFirst() : Optional.empty());
        knownIds = ids;
        wasTwoPlayers = twoPlayers;
        if (!twoPlayers) {
            return new Seating(pads, List.of());
        }
        return new Seating(
                pads.stream().filter(this::hasFirstSeat).toList(),
                pads.stream().filter(pad -> !hasFirstSeat(pad)).toList());
    }

    private boolean hasFirstSeat(PadState pad) {
        return firstSeat.equals(Optional.of(pad.id()));
    }
}
