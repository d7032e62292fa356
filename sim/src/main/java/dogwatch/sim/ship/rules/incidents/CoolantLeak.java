package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;

/** Drains the coolant, so that overdrive cannot be cooled, and damages the reactor. */
final class CoolantLeak implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 9;
    private static final double DAMAGE = 1;
    private static final double REACTOR_DAMAGE = 0.5;
    private static final double REPAIRED = 25;
    private static final int ISOLATED_UNITS = 3;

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
        Option isolate = Option.atOnce(
                "isolate",
                new Effect.IsolateCoolant(ISOLATED_UNITS),
                new Effect.AdjustValue(SystemId.COOLANT, REPAIRED));
        IncidentTasks.offer(
                ship,
                incident,
                IncidentTasks.repair(ship.state(), incident, Repair.COOLANT, REPAIRED),
                ship.state().power().coolantUnits() > ISOLATED_UNITS ? List.of(isolate) : List.of());
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.COOLANT, DAMAGE * incident.level(), incident.name());
        ship.harm(SystemId.REACTOR, REACTOR_DAMAGE * incident.level(), incident.name());
    }
}
