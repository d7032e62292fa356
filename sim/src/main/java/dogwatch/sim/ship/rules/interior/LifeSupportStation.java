package dogwatch.sim.ship.rules.interior;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The Life support station. */
public final class LifeSupportStation implements StationRules {
    /** Kilopascals of oxygen that a stuffy room has used up. */
    private static final double STALE = 4;

    private static final double AIR_TO_SPARE = 70;

    @Override
    public void step(ShipTransaction ship) {
        FireRules.step(ship);
        AirRules.step(ship);
        PeopleRules.step(ship);
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        LifeSupportControls.apply(ship, (LifeSupportCommand) command);
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        return ship.habits().withShut(Lists.without(ship.interior().shut(), door -> guards(ship, door)));
    }

    private static boolean guards(ShipState ship, Door door) {
        return !PeopleRules.safeToEnter(ship, door.one()) || !PeopleRules.safeToEnter(ship, door.other());
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        ShipState state = ship.state();
        List<RoutineOrder> orders = new ArrayList<>();
        for (Compartment room : rng.shuffled(Compartment.OUTER)) {
            if (orders.isEmpty()
                    && PeopleRules.safeToEnter(state, room)
                    && state.openTasks().stream()
                            .noneMatch(task -> task.work() instanceof Task.ByHand
                                    && task.plan().site() == room)) {
                orders.addAll(inRoom(ship, room));
            }
        }
        Compartment worst = Collections.min(state.interior().rooms(), Comparator.comparingDouble(Room::oxygenPercent))
                .id();
        Order flush = Order.hold(
                RoutineOrder.HOLD,
                new Condition.OfRoom(worst, Condition.RoomIs.SCRUBBED),
                Condition.OfSystem.outputAtLeast(SystemId.LIFE_SUPPORT, RoutineOrder.BOOSTED_OUTPUT));
        orders.add(RoutineOrder.of("flush", SystemId.LIFE_SUPPORT, flush).withSubject(ship.name(worst)));
        // Make sure that there is one order that needs neither a safe room nor Engineering's help.
        if (orders.size() == 1) {
            orders.add(RoutineOrder.of(
                            "air_out",
                            SystemId.LIFE_SUPPORT,
                            Order.hold(RoutineOrder.HOLD, new Condition.OfRoom(worst, Condition.RoomIs.SCRUBBED)))
                    .withSubject(ship.name(worst)));
        }
        return orders;
    }

    private static List<RoutineOrder> inRoom(ShipTransaction ship, Compartment room) {
        Interior interior = ship.state().interior();
        Condition empty = new Condition.OfRoom(room, Condition.RoomIs.EMPTY);
        Condition shut = new Condition.OfRoom(room, Condition.RoomIs.SHUT);
        List<RoutineOrder> orders = new ArrayList<>(List.of(
                RoutineOrder.of("door_drill", SystemId.LIFE_SUPPORT, Order.hold(RoutineOrder.SHORT_HOLD, empty, shut)),
                RoutineOrder.of(
                                "freshen",
                                SystemId.LIFE_SUPPORT,
                                Order.reach(
                                        new Condition.OfRoom(room, Condition.RoomIs.CLEAN),
                                        new Condition.OfRoom(room, Condition.RoomIs.SCRUBBED)))
                        .withSetUp(draft -> draft.set(interior.room(room)
                                .withGas(interior.room(room).gas().burnt(STALE * room.volume()))))));
        if (interior.peopleIn(room).isEmpty() && !ship.state().freeCrew().isEmpty()) {
            orders.add(RoutineOrder.of(
                    "rounds",
                    room.houses().orElse(SystemId.LIFE_SUPPORT),
                    Order.hold(RoutineOrder.SHORT_HOLD, new Condition.OfRoom(room, Condition.RoomIs.MANNED))));
        }
        if (interior.reserve() > AIR_TO_SPARE && room.doors().stream().noneMatch(door -> door == Door.ENGINE_ROOM)) {
            orders.add(RoutineOrder.of(
                    "purge",
                    SystemId.LIFE_SUPPORT,
                    Order.reach(empty, shut, new Condition.OfRoom(room, Condition.RoomIs.VENTED))));
        }
        return orders.stream().map(order -> order.withSubject(ship.name(room))).toList();
    }
}
