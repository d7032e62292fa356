package dogwatch.sim.ship.rules.sensors;

import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.SensorsCommand;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The Sensors station. */
public final class SensorsStation implements StationRules {

    private static final int CONTACT_SECONDS = 75;
    /** The distances at which an order's contacts are placed, as shares of the scope's current range. */
    private static final double NEAREST = 0.4;

    private static final double FARTHEST = 0.8;
    private static final double JUST_BEYOND = 1.1;
    private static final double ABEAM = 75;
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
        String id = "survey~" + ship.now();
        double range = SensorRules.range(ship.state());
        ContactKind kind = rng.pick(HARMLESS);
        double side = rng.pick(List.of(-1.0, 1.0));
        // A near contact lies ahead and a far one abeam, so that as the ship flies on, each stays near or far for a
        // while.
        return SensorsOrders.all(
                id,
                place(id, kind, side * rng.between(0, ABEAM), range * rng.between(NEAREST, FARTHEST)),
                place(id, kind, side * ABEAM, range * JUST_BEYOND));
    }

    private static Consumer<ShipTransaction> place(String id, ContactKind kind, double bearing, double range) {
        return ship ->
                Contacts.add(ship, ContactPlan.of(id, kind, bearing + Track.FULL_CIRCLE, range, CONTACT_SECONDS));
    }
}
