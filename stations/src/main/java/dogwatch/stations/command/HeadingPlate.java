package dogwatch.stations.command;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.viewmodels.command.CommandControl;
import dogwatch.viewmodels.command.CommandText;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;

/** The heading: the contact to steer by, and the four ways to steer. */
final class HeadingPlate extends TilePlate {
    private static final Rectangle2D BOX = new Rectangle2D(848, 0, 296, 320);
    private static final Rectangle2D STEERING = new Rectangle2D(100, 8, 178, 24);
    private static final Rectangle2D CONTACT = new Rectangle2D(10, 38, 276, 66);
    private static final Rectangle2D FIRST_HEADING = new Rectangle2D(10, 109, 276, 48);
    private static final double GAP = 4;
    private static final double PICTURE = 56;

    private final FixedLabel steering = addLabel(FixedLabel.Face.SMALL, STEERING, Pos.CENTER_RIGHT);
    private final SpriteSlot picture;

    HeadingPlate(Look look, CommandText text) {
        super(look, text, "heading", BOX);
        picture = new SpriteSlot(look);
        addTile(CommandControl.CONTACT, Tone.INFO, CONTACT).illustrate(picture);
        for (int i = 0; i < CommandControl.HEADINGS.size(); i++) {
            addTile(CommandControl.HEADINGS.get(i), Tone.VIOLET, below(FIRST_HEADING, i, GAP));
        }
        steering.setId("steering");
    }

    @Override
    void refresh() {
        ShipState ship = text.ship();
        Heading heading = ship.course().heading();
        String label = Optional.ofNullable(heading.contactId())
                .flatMap(ship.sensors()::contact)
                .map(Contact::label)
                .orElse("");
        String doing = ship.course().turn() == null ? Keys.of(heading.kind()) : "turning";
        steering.show(look.text("steering." + doing, label), ShipTravel.headway(ship) > 0 ? Tone.MUTED : Tone.CAUTION);
        Optional<Contact> contact = text.model().contact();
        Boxes.show(picture, contact.isPresent());
        contact.ifPresent(selected -> picture.show(SpaceArt.contact(selected, PICTURE)));
    }
}
