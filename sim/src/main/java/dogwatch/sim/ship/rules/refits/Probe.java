package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.SensorsControls;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Flies to a contact, classifies it and holds a lock on it at any range. Sent ahead, it finds one by itself. */
final class Probe implements RefitBehaviour {
    private static final long FLIGHT_MILLIS = 1000;

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        String id = use.contactId();
        if (id == null) {
            ship.note(NoteKind.PLAIN, "refit.probe.ahead");
            return;
        }
        Contact contact = ship.state()
                .sensors()
                .contact(id)
                .filter(found -> found.visible() || found.warned())
                .orElseThrow(() -> ship.refusal("refused.no_contact"));
        if (contact.plot().locked()) {
            throw ship.refusal("refused.probe.locked", contact.label());
        }
        ship.note(NoteKind.PLAIN, "refit.probe.used", contact.label());
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        if (ship.now() - use.startedAt() < FLIGHT_MILLIS) {
            return;
        }
        String id = use.contactId();
        if (id == null) {
            search(ship.state()).ifPresent(found -> {
                RefitRules.put(ship, use.withContactId(found.id()));
                ship.note(NoteKind.GOOD, "refit.probe.found", found.label());
                classifyAndLock(ship, found);
            });
        } else if (ship.state().sensors().contact(id).isEmpty()) {
            RefitRules.end(ship, use);
        } else if (ship.now() - use.startedAt() < FLIGHT_MILLIS + ShipTime.STEP_MILLIS) {
            classifyAndLock(ship, ship.state().sensors().contact(id).orElseThrow());
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        if (use.contactId() == null) {
            ship.note(NoteKind.PLAIN, "refit.probe.nothing");
        }
    }

    /** Returns the unclassified contact that matters most: a threat, then one that an order names, then the nearest. */
    private static Optional<Contact> search(ShipState ship) {
        List<String> ordered = ship.orderGoals().stream()
                .flatMap(goal -> goal.contact().stream())
                .toList();
        return ship.sensors().contacts().stream()
                .filter(contact -> !contact.identified() && contact.track().range() <= Sensors.HORIZON)
                .min(Comparator.comparing((Contact contact) -> !contact.track().inbound())
                        .thenComparing(contact -> !ordered.contains(contact.id()))
                        .thenComparingDouble(contact -> contact.track().range()));
    }

    /** Classifies a contact with no scan, and locks it if a lock is free. */
    static void classifyAndLock(ShipTransaction ship, Contact contact) {
        boolean locked = contact.plot().locked()
                || ship.state().sensors().locksInUse() < ship.state().locks();
        Contact firm = contact.withPlot(contact.plot()
                .withConfidence(1)
                .withLocked(locked)
                .withReading(requireNonNull(contact.kind()).signature()));
        ship.set(ship.state().sensors().with(firm));
        if (!firm.identified()) {
            SensorsControls.identify(ship, firm);
        }
    }
}
