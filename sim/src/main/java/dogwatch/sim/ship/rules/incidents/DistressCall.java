package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import java.util.List;

/** A lifeboat that needs two stations to answer it. Until then, its calls draw more and more attention to the ship. */
final class DistressCall implements IncidentBehaviour {
    private static final double RANGE = 40;
    private static final int COMMS_OUTPUT = 130;
    private static final int HOLD_SECONDS = 8;
    private static final double ATTENTION = 3;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.BRIDGE);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.RAIDER;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        IncidentTasks.decisiveOrder(
                ship,
                incident,
                "answer",
                Order.hold(
                        HOLD_SECONDS,
                        new Condition.Tuned(incident.id()),
                        Condition.OfSystem.outputAtLeast(SystemId.COMMS, COMMS_OUTPUT)));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Contacts.add(ship, new ContactPlan(incident.id(), null, ContactKind.LIFEBOAT, null, RANGE, 0));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        Sensors sensors = ship.state().sensors();
        ship.set(sensors.withAttention(Math.min(Gauge.FULL, sensors.attention() + ATTENTION * incident.level())));
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().sensors().without(incident.id()));
    }
}
