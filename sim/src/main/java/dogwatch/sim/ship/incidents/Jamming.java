package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.scope.Carrier;
import dogwatch.sim.ship.scope.Contacts;
import java.util.List;

/** A carrier that blinds the scope unless the tuner follows it as it hops. */
final class Jamming implements Hazard {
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
    public void begin(Draft ship, Trouble trouble) {
        ship.harm(SystemId.COMMS, FIRST_DAMAGE * trouble.level(), trouble.name());
        Docket.raise(
                ship,
                Jobs.order(ship, trouble, "filter", "", Order.hold(HOLD_SECONDS, new Condition.Tuned(trouble.id()))));
        Jobs.repair(ship, trouble, Repair.JAMMER, REPAIRED);
    }

    @Override
    public void manifest(Draft ship, Trouble trouble) {
        Contacts.transmit(ship, trouble.id(), Carrier.Kind.JAMMER);
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        if (ship.state().sensors().jammed()) {
            ship.harm(SystemId.COMMS, DAMAGE * trouble.level(), trouble.name());
        }
        if (trouble.pulses() % PULSES_TO_HOP == 0) {
            manifest(ship, trouble);
        }
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.set(ship.state().sensors().without(trouble.id()));
    }
}
