package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.power.PowerRules;
import java.util.List;

/** Runs through one circuit, damages the power grid and heats every circuit. */
final class PowerSurge implements IncidentBehaviour {
    private static final double FIRST_DAMAGE = 9;
    private static final double DAMAGE = 1;
    private static final double HEAT = 5;
    private static final double REPAIRED = 25;
    private static final int BREAKER_SECONDS = 30;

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
        SystemId surging = ship.rng(incident.id()).pick(Power.CONSUMERS);
        TaskPlan repair = IncidentTasks.repair(ship.state(), incident, Repair.POWER_GRID, REPAIRED);
        Option breaker = Option.byOrder(
                "breaker",
                Order.hold(BREAKER_SECONDS, new Condition.Breaker(surging, true)),
                new Effect.AdjustValue(SystemId.POWER_GRID, REPAIRED));
        // The repair is made on a live circuit, and so is a level harder.
        IncidentTasks.offer(
                ship,
                incident,
                repair.withMinigameDifficulty(Difficulty.nearest(repair.minigameDifficulty() + 1)),
                List.of(breaker));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        if (IncidentTasks.beingCured(ship.state(), incident)) {
            return;
        }
        ship.harm(SystemId.POWER_GRID, DAMAGE * incident.level(), incident.name());
        PowerRules.heatAll(ship, HEAT * incident.level());
    }
}
