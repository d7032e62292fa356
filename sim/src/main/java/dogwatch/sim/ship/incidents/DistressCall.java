package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Gauge;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.ContactPlan;
import dogwatch.sim.ship.scope.Contacts;
import dogwatch.sim.ship.scope.Sensors;
import java.util.List;

/** A lifeboat that needs two stations to answer it. Until then it calls ever louder, and others are listening. */
final class DistressCall implements Hazard {
    private static final double RANGE = 40;
    private static final int COMMS_OUTPUT = 130;
    private static final int HOLD_SECONDS = 8;
    private static final double ATTENTION = 3;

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
        Jobs.decisiveOrder(
                ship,
                trouble,
                "answer",
                Order.hold(
                        HOLD_SECONDS,
                        new Condition.Tuned(trouble.id()),
                        Condition.OfSystem.outputAtLeast(SystemId.COMMS, COMMS_OUTPUT)));
    }

    @Override
    public void manifest(Draft ship, Trouble trouble) {
        Contacts.add(ship, new ContactPlan(trouble.id(), null, ContactKind.LIFEBOAT, null, RANGE, 0));
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        Sensors sensors = ship.state().sensors();
        ship.set(sensors.withAttention(Math.min(Gauge.FULL, sensors.attention() + ATTENTION * trouble.level())));
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.set(ship.state().sensors().without(trouble.id()));
    }
}
