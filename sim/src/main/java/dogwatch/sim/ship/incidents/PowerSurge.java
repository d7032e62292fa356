package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.power.PowerRules;
import java.util.List;

/** Burns the grid, throws a breaker and heats every circuit. */
final class PowerSurge implements Hazard {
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
    public void begin(Draft ship, Trouble trouble) {
        ship.harm(SystemId.POWER_GRID, FIRST_DAMAGE * trouble.level(), trouble.name());
        SystemId thrown = ship.rng(trouble.id()).pick(Power.CONSUMERS);
        PowerRules.trip(ship, thrown, trouble.name());
        Docket.raise(
                ship,
                Jobs.order(
                        ship,
                        trouble,
                        "close_breaker",
                        ship.name(thrown),
                        Order.reach(new Condition.Breaker(thrown, false))));
        Jobs.repair(ship, trouble, Repair.POWER_GRID, REPAIRED);
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        ship.harm(SystemId.POWER_GRID, DAMAGE * trouble.level(), trouble.name());
        PowerRules.heatAll(ship, HEAT * trouble.level());
    }
}
