package dogwatch.sim.ship.rules.refits;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.ShipTravel;

/** Hauls a contact alongside and tows it, so that the ship need not leave its course. */
public final class Grapple implements RefitBehaviour {
    /** Kilometres. */
    public static final int REACH = 30;

    private static final double TOWED_AT = 3;

    /** Kilometres a second. It is more than the ship can fly, so that the line always shortens. */
    private static final double HAULING = 6;

    private static final double SALVAGE = 40;

    /** Whether hauling the contact in would pay: it is a known wreck or buoy that has no name and is not yet stripped. */
    public static boolean worthStripping(ShipState ship, Contact contact) {
        return contact.identified()
                && contact.name() == null
                && (contact.kind() == ContactKind.DERELICT || contact.kind() == ContactKind.BUOY)
                && !ship.refits().salvaged().contains(contact.id());
    }

    @Override
    public void begin(ShipTransaction ship, RefitUse use) {
        Contact contact = ship.state()
                .sensors()
                .contact(requireNonNull(use.contactId()))
                .filter(Contact::charted)
                .orElseThrow(() -> ship.refusal("refused.no_contact"));
        if (contact.track().inbound()) {
            throw ship.refusal("refused.grapple.threat", contact.label());
        } else if (ShipTravel.inALaneAhead(ship.state(), contact.id())) {
            throw ship.refusal("refused.beyond_the_fork", contact.label());
        } else if (contact.track().range() > REACH) {
            throw ship.refusal("refused.grapple.far", contact.label(), REACH);
        }
        ship.note(NoteKind.PLAIN, "refit.grapple.used", contact.label());
    }

    @Override
    public void run(ShipTransaction ship, RefitUse use) {
        Sensors sensors = ship.state().sensors();
        Contact contact = sensors.contact(requireNonNull(use.contactId())).orElse(null);
        if (contact == null) {
            RefitRules.cutShort(ship, use);
            return;
        }
        Track track = contact.track();
        double range = Math.max(Math.min(TOWED_AT, track.range()), track.range() - HAULING * ShipTime.STEP_SECONDS);
        ship.set(sensors.with(contact.withTrack(new Track(track.bearing(), range, 0, 0))));
        if (range <= Heading.ALONGSIDE && worthStripping(ship.state(), contact)) {
            RefitState refits = ship.state().refits();
            ship.set(refits.withSalvaged(Lists.plus(refits.salvaged(), contact.id())));
            ship.note(NoteKind.GOOD, "refit.grapple.salvage", contact.label());
            ship.adjustGauge(Gauge.PAY, SALVAGE);
        }
    }

    @Override
    public void finish(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.grapple.done");
    }
}
