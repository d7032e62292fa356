package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Room;
import java.util.List;

/** A hole that lets the air out and tears wider. It is patched from the next room in. */
final class Breach implements Hazard {
    private static final double DAMAGE = 0.4;
    private static final double REPAIRED = 8;

    @Override
    public List<Compartment> places() {
        return Compartment.OUTER;
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.POWER_SURGE;
    }

    @Override
    public void begin(Draft ship, Trouble trouble) {
        Compartment room = trouble.room();
        Order isolate = Order.reach(
                new Condition.OfRoom(room, Condition.RoomIs.EMPTY), new Condition.OfRoom(room, Condition.RoomIs.SHUT));
        if (!Condition.all(isolate.goals(), ship.state())) {
            Docket.raise(ship, Jobs.order(ship, trouble, "isolate", ship.name(room), isolate));
        }
        Jobs.repair(ship, trouble, Repair.BREACH, REPAIRED, room.inward());
    }

    @Override
    public void manifest(Draft ship, Trouble trouble) {
        Room room = ship.state().deck().room(trouble.room());
        ship.set(room.withHole(Math.max(room.hole(), trouble.plan().severity().intensity())));
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        ship.harm(SystemId.HULL, DAMAGE * trouble.level(), trouble.name());
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.set(ship.state().deck().room(trouble.room()).withHole(0));
    }
}
