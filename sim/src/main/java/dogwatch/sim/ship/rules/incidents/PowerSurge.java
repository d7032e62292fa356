package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** Damages the power grid, trips a breaker and heats every circuit. */
final class PowerSurge implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 9;
    private static final double DAMAGE = 1;
    private static final double HEAT = 5;
    private static final double REPAIRED = 30;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.SWITCH_ROOM);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.FIRE;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.POWER_GRID, FIRST_DAMAGE * incident.level(), incident.name());
        SystemId thrown = ship.rng(incident.id()).pick(Power.CONSUMERS);
        PowerRules.trip(ship, thrown, incident.name());
        TaskAdmission.raise(
                ship,
                IncidentTasks.order(
                        incident,
                        "close_breaker",
                        ship.name(thrown),
                        Order.reach(new Condition.Breaker(thrown, false))));
        IncidentTasks.repair(ship, incident, RepairJob.POWER_GRID, REPAIRED);
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.POWER_GRID, DAMAGE * incident.level(), incident.name());
        PowerRules.heatAll(ship, HEAT * incident.level());
    }
}
