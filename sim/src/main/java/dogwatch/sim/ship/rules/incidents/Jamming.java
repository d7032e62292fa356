package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.sensors.Carrier;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** A carrier that blinds the scope unless the tuner follows it as it hops. */
final class Jamming implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double REPAIRED = 25;
    private static final int PULSES_TO_HOP = 2;
    private static final int HOLD_SECONDS = 3;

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
        ship.harm(SystemId.COMMS, FIRST_DAMAGE * incident.level(), incident.name());
        TaskAdmission.raise(
                ship,
                IncidentTasks.order(
                        incident,
                        "filter",
                        Message.literal(""),
                        Order.hold(HOLD_SECONDS, new Condition.Tuned(incident.id()))));
        IncidentTasks.repair(ship, incident, RepairJob.JAMMER, REPAIRED);
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Contacts.transmit(ship, incident.id(), Carrier.Kind.JAMMER);
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        if (ship.state().sensors().jammed()) {
            ship.harm(SystemId.COMMS, DAMAGE * incident.level(), incident.name());
        }
        if (incident.pulses() % PULSES_TO_HOP == 0) {
            applyLastingEffects(ship, incident);
        }
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().sensors().without(incident.id()));
    }
}
