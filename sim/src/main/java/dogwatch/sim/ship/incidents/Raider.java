package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.Condition;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.scope.Contact;
import dogwatch.sim.ship.scope.ContactKind;
import dogwatch.sim.ship.scope.Contacts;
import dogwatch.sim.ship.scope.Strike;
import java.util.List;
import java.util.Optional;

/** Makes one run after another until the ship, holding it in a lock, outruns it, or its guns are empty. */
final class Raider implements Hazard {
    private static final long RUN_MILLIS = 30_000;
    private static final int PULSES_OF_AMMUNITION = 22;
    private static final int ENGINE_OUTPUT = 150;
    private static final int HOLD_SECONDS = 12;

    @Override
    public List<Compartment> places() {
        return Compartment.OUTER;
    }

    @Override
    public Incident.Type leadsTo() {
        return Incident.Type.FIRE;
    }

    @Override
    public void begin(Draft ship, Trouble trouble) {
        Jobs.decisiveOrder(
                ship,
                trouble,
                "outrun",
                Order.hold(
                        HOLD_SECONDS,
                        Condition.OfSystem.outputAtLeast(SystemId.ENGINES, ENGINE_OUTPUT),
                        new Condition.OfContact(trouble.id(), Condition.ContactIs.LOCKED)));
    }

    /** Lines up the next run, unless one is coming. */
    @Override
    public void manifest(Draft ship, Trouble trouble) {
        Optional<Contact> known = ship.state().sensors().contact(trouble.id());
        Compartment room = ship.rng(trouble.id()).pick(places());
        Strike next = new Strike(room, room.houses().orElse(null), ship.now() + RUN_MILLIS);
        if (known.isEmpty()) {
            Contacts.addThreat(ship, ContactKind.RAIDER, next, trouble.plan());
        } else if (known.get().strike() == null) {
            Contact turning = known.get()
                    .withStrike(next)
                    .withTrack(Contacts.approach(ship, trouble.id(), next))
                    .withAlarm(Contact.Alarm.NONE)
                    .withAlarmAt(0);
            ship.set(ship.state().sensors().with(turning));
        }
    }

    @Override
    public void pulse(Draft ship, Trouble trouble) {
        manifest(ship, trouble);
    }

    @Override
    public boolean spent(ShipState ship, Trouble trouble) {
        return trouble.pulses() >= PULSES_OF_AMMUNITION;
    }

    @Override
    public void end(Draft ship, Trouble trouble) {
        ship.set(ship.state().sensors().without(trouble.id()));
    }
}
