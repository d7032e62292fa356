package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.deck.Compartment;
import java.util.List;

/** Drains the coolant, so that overdrive cannot be cooled, and cooks the reactor. */
final class CoolantLeak implements Hazard {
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
    public void begin(Draft ship, Trouble trouble) {
        ship.harm(SystemId.COOLANT, FIRST_DAMAGE * trouble.level(), trouble.name());
        Jobs.repair(ship, trouble, Repair.COOLANT, REPAIRED);
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        ship.harm(SystemId.COOLANT, DAMAGE * trouble.level(), trouble.name());
        ship.harm(SystemId.REACTOR, REACTOR_DAMAGE * trouble.level(), trouble.name());
    }
}
