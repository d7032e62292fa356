package dogwatch.stations.space;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.styles.art.Art;
import dogwatch.viewmodels.space.SpaceText;
import java.util.List;
import java.util.stream.IntStream;

/** The pictures of what lies outside the hull, which Command's chart and the viewscreen share. */
public final class SpaceArt {
    public static final double SKY_WIDTH = 1120;
    public static final double SKY_HEIGHT = 600;
    public static final double STRIP_HEIGHT = 92;
    /** The side of a contact's square picture. */
    public static final double CONTACT_SIZE = 200;

    /** The ship from above, with its bow to the right. */
    public static final Art SHIP = art("ship");
    /** The engines' exhaust, which trails to the left of its centre. */
    public static final Art JETS = art("jets");

    private SpaceArt() {}

    /** Returns the view ahead in a lane. */
    public static Art sky(Lane lane) {
        return art("sky-" + Keys.of(lane));
    }

    /** Returns a lane from above, as a long strip whose upper left is left clear for words. */
    public static Art strip(Lane lane) {
        return art("strip-" + Keys.of(lane));
    }

    /** Returns the small things that stream past the ship in a lane. Open space has none. */
    public static List<Art> motes(Lane lane) {
        int count = switch (lane) {
            case OPEN_SPACE -> 0;
            case PATROLLED -> 1;
            case DEBRIS_FIELD, NEBULA, STAR -> 3;
        };
        return IntStream.range(0, count)
                .mapToObj(number -> art("mote-" + Keys.of(lane) + "-" + number))
                .toList();
    }

    /** Returns a contact's picture at the given size. It is a question mark until the contact is classified. */
    public static Art contact(Contact contact, double size) {
        ContactKind kind = contact.kind();
        Art picture =
                kind == null ? art("contact-unknown").tinted(SpaceText.tone(contact)) : art("contact-" + Keys.of(kind));
        return picture.zoomed(size / CONTACT_SIZE);
    }

    private static Art art(String name) {
        return Art.of(SpaceArt.class, name);
    }
}
