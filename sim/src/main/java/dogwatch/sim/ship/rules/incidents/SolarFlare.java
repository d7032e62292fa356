package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.power.PowerRules;
import java.util.List;
import java.util.stream.Stream;

/** The aftermath of a flare: a charged sensor array that keeps damaging itself and heating the circuits. */
final class SolarFlare implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double HEAT = 3;
    private static final double REPAIRED = 20;
    private static final double GROUNDING_DAMAGE = 8;

    @Override
    public List<Compartment> places() {
        return Stream.of(SystemId.ENGINES, SystemId.SHIELDS, SystemId.COMMS, SystemId.LIFE_SUPPORT)
                .map(Compartment::housing)
                .toList();
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.COMPUTER_GLITCH;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.SENSORS, FIRST_DAMAGE * incident.level(), incident.name());
        TaskPlan repair = IncidentTasks.repair(ship.state(), incident, Repair.SENSORS, REPAIRED);
        Option ground = Option.atOnce(
                "ground",
                new Effect.AdjustValue(SystemId.SENSORS, REPAIRED),
                new Effect.AdjustValue(SystemId.SHIELDS, -GROUNDING_DAMAGE));
        IncidentTasks.offer(
                ship, incident, repair.withTerms(repair.terms().withSite(Compartment.SENSOR_BAY)), List.of(ground));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.SENSORS, DAMAGE * incident.level(), incident.name());
        PowerRules.heatAll(ship, HEAT * incident.level());
    }
}
