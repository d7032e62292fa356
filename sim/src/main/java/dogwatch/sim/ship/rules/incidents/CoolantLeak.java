package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import java.util.List;

/** Drains the coolant, so that overdrive cannot be cooled, and damages the reactor. */
final class CoolantLeak implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 9;
    private static final double DAMAGE = 1;
    private static final double REACTOR_DAMAGE = 0.5;
    private static final double REPAIRED = 30;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.PUMP_ROOM);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.CONTAMINATION;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.COOLANT, FIRST_DAMAGE * incident.level(), incident.name());
        IncidentTasks.repair(ship, incident, RepairJob.COOLANT, REPAIRED);
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.COOLANT, DAMAGE * incident.level(), incident.name());
        ship.harm(SystemId.REACTOR, REACTOR_DAMAGE * incident.level(), incident.name());
    }
}
