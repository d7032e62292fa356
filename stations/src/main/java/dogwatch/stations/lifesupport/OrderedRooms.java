package dogwatch.stations.lifesupport;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Room;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds what the open orders require of life support. */
final class OrderedRooms {
    private static final Set<Condition.RoomIs> AFTER_CLEARING = Set.of(Condition.RoomIs.SHUT, Condition.RoomIs.VENTED);

    private OrderedRooms() {}

    static List<Condition.OfRoom> of(Compartment room, ShipState ship) {
        return ofKind(Condition.OfRoom.class, ship)
                .filter(goal -> goal.room() == room)
                .distinct()
                .toList();
    }

    /** Returns the room's unmet goals. Shutting and venting wait for any order to clear it, so nobody is trapped. */
    static List<Condition.OfRoom> due(Compartment room, ShipState ship) {
        List<Condition.OfRoom> unmet =
                of(room, ship).stream().filter(goal -> !ship.meets(goal)).toList();
        boolean clearing = unmet.stream().anyMatch(goal -> goal.is() == Condition.RoomIs.EMPTY);
        return unmet.stream()
                .filter(goal -> !(clearing && AFTER_CLEARING.contains(goal.is())))
                .toList();
    }

    static Optional<Condition.OfShip> of(Gauge gauge, ShipState ship) {
        return ofKind(Condition.OfShip.class, ship)
                .filter(goal -> goal.gauge() == gauge)
                .findFirst();
    }

    /** Returns the control that would meet the goal, or empty if the goal is met by moving people. */
    static Optional<RoomControl> controlFor(Condition.OfRoom goal, ShipState ship) {
        Room room = ship.interior().room(goal.room());
        return switch (goal.is()) {
            case EMPTY, MANNED -> Optional.empty();
            case SHUT, OPEN -> Optional.of(RoomControl.DOORS);
            case NOT_BURNING -> Optional.of(ship.interior().foam() >= 1 ? RoomControl.FOAM : RoomControl.VENT);
            case BREATHABLE ->
                Optional.of(
                        room.venting() ? RoomControl.VENT : room.burning() ? RoomControl.FOAM : RoomControl.SCRUBBER);
            case CLEAN, SCRUBBED -> Optional.of(RoomControl.SCRUBBER);
            case VENTED -> Optional.of(RoomControl.VENT);
        };
    }

    private static <C extends Condition> Stream<C> ofKind(Class<C> kind, ShipState ship) {
        return ship.orderGoals().stream().filter(kind::isInstance).map(kind::cast);
    }
}
