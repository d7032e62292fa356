package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** A hole that lets the air out and tears wider. It is patched from the next room in. */
final class Breach implements IncidentBehaviour {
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
    public void begin(ShipTransaction ship, ActiveIncident incident) {
        Compartment room = incident.room();
        Order isolate = Order.reach(
                new Condition.OfRoom(room, Condition.RoomIs.EMPTY), new Condition.OfRoom(room, Condition.RoomIs.SHUT));
        if (!ship.state().meetsAll(isolate.goals())) {
            TaskAdmission.raise(ship, IncidentTasks.order(incident, "isolate", ship.name(room), isolate));
        }
        IncidentTasks.repair(ship, incident, RepairJob.BREACH, REPAIRED, room.inward());
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Room room = ship.state().interior().room(incident.room());
        ship.set(room.withHole(Math.max(room.hole(), incident.plan().severity().intensity())));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        ship.harm(SystemId.HULL, DAMAGE * incident.level(), incident.name());
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().interior().room(incident.room()).withHole(0));
    }
}
