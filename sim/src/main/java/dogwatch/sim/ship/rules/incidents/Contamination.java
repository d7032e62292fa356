package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;

/** Fumes that drift through open doors and clog the air plant. */
final class Contamination implements IncidentBehaviour {
    private static final double FUMES = 0.12;
    private static final double FIRST_DAMAGE = 6;
    private static final double DAMAGE = 1;
    private static final double REPAIRED = 20;

    @Override
    public List<Compartment> places() {
        return List.of(Compartment.AIR_PLANT, Compartment.PUMP_ROOM, Compartment.CARGO_HOLD, Compartment.QUARTERS);
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.COMPUTER_GLITCH;
    }

    @Override
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        Compartment room = incident.room();
        ship.harm(SystemId.LIFE_SUPPORT, FIRST_DAMAGE * incident.level(), incident.name());
        release(ship, incident);
        Option purge = Option.byOrder(
                        "purge",
                        Order.reach(
                                new Condition.OfRoom(room, Condition.RoomIs.EMPTY),
                                new Condition.OfRoom(room, Condition.RoomIs.SHUT),
                                new Condition.OfRoom(room, Condition.RoomIs.VENTED)))
                .withPrice(Message.of("price.purge", ship.name(room)));
        IncidentTasks.offer(
                ship,
                incident,
                IncidentTasks.repair(ship.state(), incident, Repair.LIFE_SUPPORT, REPAIRED),
                List.of(purge));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.LIFE_SUPPORT, DAMAGE * incident.level(), incident.name());
        release(ship, incident);
    }

    private static void release(ShipTransaction ship, ActiveIncident incident) {
        Room room = ship.state().interior().room(incident.room());
        ship.set(room.withGas(room.gas()
                .withFumes(room.gas().fumes()
                        + FUMES * incident.level() * room.id().volume())));
    }
}
