package dogwatch.stations.lifesupport;

import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Orders;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Room;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What the open orders want of life support. */
final class Wishes {
    private Wishes() {}

    static List<Condition.OfRoom> of(Compartment room, ShipState ship) {
        return ofKind(Condition.OfRoom.class, ship)
                .filter(goal -> goal.room() == room)
                .distinct()
                .toList();
    }

    static List<Condition.OfRoom> unmet(Compartment room, ShipState ship) {
        return of(room, ship).stream().filter(goal -> !goal.holds(ship)).toList();
    }

    static Optional<Condition.OfShip> of(Gauge gauge, ShipState ship) {
        return ofKind(Condition.OfShip.class, ship)
                .filter(goal -> goal.gauge() == gauge)
                .findFirst();
    }

    /** Empty for what is met by moving people. */
    static Optional<Lever> leverFor(Condition.OfRoom goal, ShipState ship) {
        Room room = ship.deck().room(goal.room());
        return switch (goal.is()) {
            case EMPTY, MANNED -> Optional.empty();
            case SHUT, OPEN -> Optional.of(Lever.DOORS);
            case NOT_BURNING -> Optional.of(ship.deck().foam() >= 1 ? Lever.FOAM : Lever.VENT);
            case BREATHABLE -> Optional.of(room.venting() ? Lever.VENT : room.burning() ? Lever.FOAM : Lever.SCRUBBER);
            case CLEAN, SCRUBBED -> Optional.of(Lever.SCRUBBER);
            case VENTED -> Optional.of(Lever.VENT);
        };
    }

    private static <C extends Condition> Stream<C> ofKind(Class<C> kind, ShipState ship) {
        return Orders.wanted(ship).stream().filter(kind::isInstance).map(kind::cast);
    }
}
