package dogwatch.stations.sensors;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** A change in the sensors' state that the panel marks with a sound or an animation. */
enum SensorsEvent {
    FOUND,
    SCANNED,
    NAMED,
    MISTAKEN,
    RELAYED,
    CAUGHT,
    JAMMED;

    /** After a longer gap between states, the player has been away, so no events are reported. */
    private static final long FRESH_MILLIS = 6000;

    static Set<SensorsEvent> between(ShipState before, ShipState now) {
        Set<SensorsEvent> cues = EnumSet.noneOf(SensorsEvent.class);
        if (now.now() - before.now() > FRESH_MILLIS) {
            return cues;
        }
        Sensors was = before.sensors();
        Sensors is = now.sensors();
        for (Contact contact : is.contacts()) {
            was.contact(contact.id())
                    .map(old -> of(old, contact))
                    .orElse(Optional.of(FOUND))
                    .ifPresent(cues::add);
        }
        if (is.carriers().stream().anyMatch(carrier -> is.tunedTo(carrier) && !was.tunedTo(carrier))) {
            cues.add(CAUGHT);
        }
        if (is.jammed() && !was.jammed()) {
            cues.add(JAMMED);
        }
        return cues;
    }

    private static Optional<SensorsEvent> of(Contact was, Contact is) {
        if (was.plot().stage() == is.plot().stage()) {
            boolean arrived = was.alarm() == Contact.Alarm.RELAYING && is.alarm() == Contact.Alarm.RELAYED;
            return arrived ? Optional.of(RELAYED) : Optional.empty();
        }
        return switch (is.plot().stage()) {
            case SCANNED -> Optional.of(SCANNED);
            case IDENTIFIED -> Optional.of(NAMED);
            case BLIP -> Optional.of(MISTAKEN);
            case UNSEEN -> Optional.empty();
        };
    }
}
