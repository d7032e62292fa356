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

/** Fumes that drift through open doors and clog the air plant. */
final class Contamination implements Hazard {
    private static final double FUMES = 0.12;
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double REPAIRED = 25;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.AIR_PLANT, Compartment.PUMP_ROOM, Compartment.CARGO_HOLD, Compartment.QUARTERS);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.COMPUTER_GLITCH;
    }

    @Override
    public void begin(Draft ship, Trouble trouble) {
        Compartment room = trouble.room();
        ship.harm(SystemId.LIFE_SUPPORT, FIRST_DAMAGE * trouble.level(), trouble.name());
        release(ship, trouble);
        Docket.raise(
                ship,
                Jobs.order(
                        ship,
                        trouble,
                        "scrub",
                        ship.name(room),
                        Order.reach(new Condition.OfRoom(room, Condition.RoomIs.SCRUBBED))));
        Jobs.repair(ship, trouble, Repair.LIFE_SUPPORT, REPAIRED);
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        ship.harm(SystemId.LIFE_SUPPORT, DAMAGE * trouble.level(), trouble.name());
        release(ship, trouble);
    }

    private static void release(Draft ship, Trouble trouble) {
        Room room = ship.state().deck().room(trouble.room());
        ship.set(room.withGas(room.gas()
                .withFumes(
                        room.gas().fumes() + FUMES * trouble.level() * room.id().volume())));
    }
}
