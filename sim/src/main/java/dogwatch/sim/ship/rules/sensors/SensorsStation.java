package dogwatch.sim.ship.rules.sensors;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The Sensors station. */
public final class SensorsStation implements StationRules {
    private static final double NOTICEABLE = 35;
    private static final int CONTACT_SECONDS = 75;
    /** The distances at which an order's contacts are placed, as shares of the scope's current range. */
    private static final double NEAREST = 0.4;

    private static final double FARTHEST = 0.8;
    private static final double JUST_BEYOND = 1.08;
    private static final double LEAST_RANGE = 15;
    private static final List<ContactKind> HARMLESS = Stream.of(ContactKind.values())
            .filter(kind -> !kind.threat() && kind != ContactKind.ECHO)
            .toList();

    @Override
    public void step(ShipTransaction ship) {
        SensorRules.step(ship);
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        SensorsControls.apply(ship, (SensorsCommand) command);
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        return ship.habits()
                .withActiveSensors(ship.sensors().active() && !ship.orderGoals().contains(new Condition.Sensing(true)));
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        Sensors sensors = ship.state().sensors();
        String id = "survey~" + ship.now();
        Condition identified = new Condition.OfContact(id, Condition.ContactIs.IDENTIFIED);
        Condition locked = new Condition.OfContact(id, Condition.ContactIs.LOCKED);
        double range = SensorRules.range(ship.state());
        ContactKind kind = rng.pick(HARMLESS);
        Consumer<ShipTransaction> near = place(id, kind, range * rng.between(NEAREST, FARTHEST));
        Consumer<ShipTransaction> far = place(id, kind, range * JUST_BEYOND);
        List<RoutineOrder> orders = new ArrayList<>(List.of(RoutineOrder.of(
                "listen", SystemId.COMMS, Order.hold(RoutineOrder.SHORT_HOLD, new Condition.Tuned(id)))));
        if (range < LEAST_RANGE || sensors.contacts().size() >= Contacts.MOST) {
            return orders;
        }
        orders.add(RoutineOrder.of("survey", SystemId.SENSORS, Order.reach(identified))
                .withSetUp(near));
        orders.add(RoutineOrder.of("track", SystemId.SENSORS, Order.hold(RoutineOrder.SHORT_HOLD, locked))
                .withSetUp(near));
        if (sensors.active()) {
            orders.add(RoutineOrder.of(
                    "go_quiet", SystemId.SENSORS, Order.hold(RoutineOrder.HOLD, new Condition.Sensing(false))));
        } else if (ship.state().power().circuit(SystemId.SENSORS).delivered() <= CircuitSetting.NOMINAL) {
            Condition boosted = Condition.OfSystem.outputAtLeast(SystemId.SENSORS, RoutineOrder.BURN_OUTPUT);
            orders.add(RoutineOrder.of("long_look", SystemId.SENSORS, Order.reach(identified, boosted))
                    .withSetUp(far));
            if (sensors.attention() < NOTICEABLE) {
                orders.add(
                        RoutineOrder.of("sweep", SystemId.SENSORS, Order.reach(new Condition.Sensing(true), identified))
                                .withSetUp(far));
            }
        }
        return orders;
    }

    private static Consumer<ShipTransaction> place(String id, ContactKind kind, double range) {
        return ship -> Contacts.add(ship, new ContactPlan(id, null, kind, null, range, CONTACT_SECONDS));
    }
}
