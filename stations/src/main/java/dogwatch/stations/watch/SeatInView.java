package dogwatch.stations.watch;

import dogwatch.sim.port.CrewSeat;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.hands.HandId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which seat the watch screen shows. A free seat is shown as soon as it is asked for, so that the very next key reaches it. */
final class SeatInView {
    private final String player;
    private CrewSeat seat;

    /** Whether the seat has been asked for and not yet granted. */
    private boolean awaiting;

    SeatInView(String player, CrewSeat first, ShipState ship) {
        this.player = player;
        seat = first.equals(new CrewSeat.AsHand(null))
                ? CrewSeat.heldBy(player, ship)
                        .filter(held -> held.hand() != null)
                        .orElse(nextHand(null, ship))
                : first;
    }

    CrewSeat seat() {
        return seat;
    }

    /** Follows the player to the seat that the ship has them in, and returns whether that is another. */
    boolean follow(ShipState ship) {
        awaiting &= seat.player(ship).isEmpty();
        CrewSeat before = seat;
        seat = awaiting ? seat : CrewSeat.heldBy(player, ship).orElse(seat);
        return !seat.equals(before);
    }

    void ask(CrewSeat next, ShipState ship) {
        Optional<String> holder = next.player(ship);
        if (next.open(ship) && holder.filter(name -> !name.equals(player)).isEmpty()) {
            awaiting = holder.isEmpty();
            seat = next;
        }
    }

    /** Returns the first hand that no other player has, after the one in view. If they have all three, it is one of theirs. */
    CrewSeat nextHand(ShipState ship) {
        return nextHand(seat.hand(), ship);
    }

    private CrewSeat nextHand(@Nullable HandId after, ShipState ship) {
        List<HandId> hands = new ArrayList<>(List.of(HandId.values()));
        Collections.rotate(hands, -1 - hands.indexOf(after));
        return hands.stream()
                .<CrewSeat>map(CrewSeat.AsHand::new)
                .filter(each ->
                        each.player(ship).filter(name -> !name.equals(player)).isEmpty())
                .findFirst()
                .orElse(new CrewSeat.AsHand(hands.get(0)));
    }
}
