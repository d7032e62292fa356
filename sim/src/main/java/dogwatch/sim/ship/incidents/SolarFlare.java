package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.power.PowerRules;
import java.util.List;
import java.util.stream.Stream;

/** What a flare leaves behind: a charged array that goes on burning itself and warming the bus. */
final class SolarFlare implements Hazard {
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double HEAT = 3;
    private static final double REPAIRED = 25;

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
    public void begin(Draft ship, Trouble trouble) {
        ship.harm(SystemId.SENSORS, FIRST_DAMAGE * trouble.level(), trouble.name());
        Jobs.repair(ship, trouble, Repair.SENSORS, REPAIRED, Compartment.SENSOR_BAY);
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        ship.harm(SystemId.SENSORS, DAMAGE * trouble.level(), trouble.name());
        PowerRules.heatAll(ship, HEAT * trouble.level());
    }
}
