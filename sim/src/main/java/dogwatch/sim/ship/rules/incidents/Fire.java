package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** Burns what its room houses, and the hull, and passes through open doors. Foam or the lack of air puts it out. */
final class Fire implements IncidentBehaviour {
    private static final double FLAMES = 0.2;
    private static final double DAMAGE = 2;
    private static final double HULL_DAMAGE = 0.5;
    private static final double SPREADS_ABOVE = 0.9;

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
        Order out = Order.reach(new Condition.OfRoom(room, Condition.RoomIs.NOT_BURNING));
        Order vented = Order.reach(
                new Condition.OfRoom(room, Condition.RoomIs.EMPTY),
                new Condition.OfRoom(room, Condition.RoomIs.SHUT),
                new Condition.OfRoom(room, Condition.RoomIs.VENTED));
        Effect ends = new Effect.ResolveIncident(incident.id());
        TaskAdmission.raise(
                ship,
                IncidentTasks.order(incident, "put_out", out)
                        .offering(List.of(
                                Option.byOrder("foam", out, ends).withPrice(Message.of("price.foam")),
                                Option.byOrder("vent", vented, ends).withPrice(Message.of("price.vent")))));
    }

    @Override
    public void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {
        Room room = ship.state().interior().room(incident.room());
        ship.set(room.withFire(Math.max(room.fire(), FLAMES * incident.level())));
    }

    @Override
    public void pulse(ShipTransaction ship, ActiveIncident incident) {
        Compartment room = incident.room();
        room.houses().ifPresent(system -> ship.harm(system, DAMAGE * incident.level(), incident.name()));
        ship.harm(SystemId.HULL, HULL_DAMAGE * incident.level(), incident.name());
        Interior interior = ship.state().interior();
        List<Compartment> reachable = room.doors().stream()
                .filter(interior::open)
                .map(door -> door.beyond(room))
                .filter(next -> !interior.room(next).burning())
                .toList();
        if (incident.plan().worsens() && interior.room(room).fire() > SPREADS_ABOVE && !reachable.isEmpty()) {
            Incidents.chain(
                    ship,
                    incident,
                    IncidentPlan.of(Incident.Type.FIRE, Incident.Severity.MINOR)
                            .withRoom(ship.rng(incident.id()).pick(reachable)));
        }
    }

    @Override
    public boolean endsByItself(ShipState ship, ActiveIncident incident) {
        return !ship.interior().room(incident.room()).burning();
    }

    @Override
    public void end(ShipTransaction ship, ActiveIncident incident) {
        ship.set(ship.state().interior().room(incident.room()).withFire(0));
    }
}
