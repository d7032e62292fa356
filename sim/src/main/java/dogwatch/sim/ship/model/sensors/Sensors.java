package dogwatch.sim.ship.model.sensors;

import dogwatch.sim.contract.SkippedByUndo;
import dogwatch.sim.contract.Station;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The sensors station.
 *
 * @param attention percent; active sensors raise it, and at 100 a raider comes
 * @param tuning where the tuner stands, from 0 to {@link #BAND}
 * @param scan the one scan that can be under way
 * @param plotted how many contacts there have been
 * @param identified how many of them have been classified
 */
@RecordBuilder
public record Sensors(
        boolean active,
        @SkippedByUndo double attention,
        int tuning,
        @SkippedByUndo List<Contact> contacts,
        @SkippedByUndo List<CarrierSignal> carriers,
        @SkippedByUndo @Nullable Scan scan,
        @SkippedByUndo int plotted,
        int identified)
        implements SensorsBuilder.With {
    public static final int BAND = 100;
    public static final int LOCKS = 2;

    /** Kilometres to the edge of the scope. */
    public static final double HORIZON = 120;

    public static final long SWEEP_MILLIS = 3000;
    public static final Sensors CLEAR = new Sensors(false, 0, BAND / 2, List.of(), List.of(), null, 0, 0);

    /** A scan that is under way, with its progress from 0 to 1. */
    public record Scan(String contactId, double progress) {}

    public Sensors {
        contacts = List.copyOf(contacts);
        carriers = List.copyOf(carriers);
    }

    /** Returns the sweep's bearing at a time, in degrees clockwise from the bow. */
    public static double sweepAt(double millis) {
        return Track.FULL_CIRCLE * (millis % SWEEP_MILLIS) / SWEEP_MILLIS;
    }

    public Optional<Contact> contact(String id) {
        return contacts.stream().filter(contact -> contact.id().equals(id)).findFirst();
    }

    public Optional<CarrierSignal> carrier(String id) {
        return carriers.stream().filter(carrier -> carrier.id().equals(id)).findFirst();
    }

    public boolean tunedTo(CarrierSignal carrier) {
        return Math.abs(carrier.frequency() - tuning) <= CarrierSignal.WIDTH;
    }

    /** Whether a jammer is getting past the tuner. */
    public boolean jammed() {
        return carriers.stream().anyMatch(carrier -> carrier.kind() == CarrierSignal.Kind.JAMMER && !tunedTo(carrier));
    }

    public long locksInUse() {
        return contacts.stream().filter(contact -> contact.plot().locked()).count();
    }

    /** The threats that a lock has given warning of, nearest first. */
    public List<Contact> warnings() {
        return contacts.stream()
                .filter(Contact::warned)
                .sorted(Comparator.comparingDouble(contact -> contact.track().range()))
                .toList();
    }

    /** Returns the sensors without what the crew has not found out, or what has not yet reached that station. */
    public Sensors seenFrom(@Nullable Station station) {
        return withContacts(contacts.stream()
                .filter(contact ->
                        station == Station.COMMAND ? contact.charted() : contact.visible() || contact.warned())
                .map(contact -> contact.seenFrom(station == Station.SENSORS))
                .toList());
    }

    public Sensors with(Contact next) {
        return withContacts(contacts.stream()
                .map(contact -> contact.id().equals(next.id()) ? next : contact)
                .toList());
    }

    /** Returns the sensors without the contact, the carrier and any scan that have that id. */
    public Sensors without(String id) {
        return withContacts(contacts.stream()
                        .filter(contact -> !contact.id().equals(id))
                        .toList())
                .withCarriers(carriers.stream()
                        .filter(carrier -> !carrier.id().equals(id))
                        .toList())
                .withScan(scan != null && scan.contactId().equals(id) ? null : scan);
    }
}
