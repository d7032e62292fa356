package dogwatch.stations.sensors;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** The icon and colour for each kind of contact. */
final class ContactGlyphs {
    static final Art SHIP = art("ship");

    private ContactGlyphs() {}

    static Art art(String name) {
        return Art.of(ContactGlyphs.class, name);
    }

    static Art of(ContactKind kind) {
        return art(Keys.of(kind)).tinted(tone(kind));
    }

    static Art of(Contact contact) {
        ContactKind kind = contact.kind();
        return kind == null ? art("blip").tinted(tone(contact)) : of(kind);
    }

    static Tone tone(Contact contact) {
        ContactKind kind = contact.kind();
        if (kind != null) {
            return tone(kind);
        }
        return contact.track().inbound() ? Tone.CAUTION : Tone.TEXT;
    }

    private static Tone tone(ContactKind kind) {
        return switch (kind) {
            case DEBRIS, FLARE, RAIDER -> Tone.DANGER;
            case FREIGHTER, BUOY -> Tone.INFO;
            case LIFEBOAT -> Tone.GOOD;
            case DERELICT, ECHO -> Tone.MUTED;
        };
    }
}
