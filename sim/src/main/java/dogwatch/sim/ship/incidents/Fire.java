package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Effect;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.deck.Room;
import java.util.List;

/** Burns what its room houses, and the hull, and passes through open doors. Foam or the lack of air puts it out. */
final class Fire implements Hazard {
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
    public void begin(Draft ship, Trouble trouble) {
        Order out = Order.reach(new Condition.OfRoom(trouble.room(), Condition.RoomIs.NOT_BURNING));
        Docket.raise(
                ship,
                Jobs.order(ship, trouble, "put_out", ship.name(trouble.room()), out)
                        .withOnSuccess(List.of(new Effect.ResolveIncident(trouble.id()))));
    }

    @Override
    public void manifest(Draft ship, Trouble trouble) {
        Room room = ship.state().deck().room(trouble.room());
        ship.set(room.withFire(Math.max(room.fire(), FLAMES * trouble.level())));
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        Compartment room = trouble.room();
        room.houses().ifPresent(system -> ship.harm(system, DAMAGE * trouble.level(), trouble.name()));
        ship.harm(SystemId.HULL, HULL_DAMAGE * trouble.level(), trouble.name());
        Deck deck = ship.state().deck();
        List<Compartment> reachable = room.doors().stream()
                .filter(deck::open)
                .map(door -> door.beyond(room))
                .filter(next -> !deck.room(next).burning())
                .toList();
        if (trouble.plan().worsens() && deck.room(room).fire() > SPREADS_ABOVE && !reachable.isEmpty()) {
            Incidents.chain(
                    ship,
                    trouble,
                    IncidentPlan.of(Incident.Type.FIRE, Incident.Severity.MINOR)
                            .withRoom(ship.rng(trouble.id()).pick(reachable)));
        }
    }

    @Override
    public boolean spent(ShipState ship, Trouble trouble) {
        return !ship.deck().room(trouble.room()).burning();
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.set(ship.state().deck().room(trouble.room()).withFire(0));
    }
}
