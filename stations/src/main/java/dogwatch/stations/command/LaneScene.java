package dogwatch.stations.command;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.space.SpaceArt;
import dogwatch.stations.space.WayStroke;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.viewmodels.space.SpaceText;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;

/** One lane of the fork from above: its scenery, the way through it, how far Sensors sees, and what it has found. */
final class LaneScene extends Group {
    static final double TRACK_Y = 68;
    /** Where the words about the lane's contact begin. */
    static final Point2D FINDING = new Point2D(236, 57);

    /** Where along the lane its contact lies. */
    private static final double CONTACT_X = 210;

    private static final double CONTACT_SIZE = 38;
    private static final double SEEN_HEIGHT = 22;
    private static final double SEEN_OPACITY = 0.14;
    private static final double EDGE = 3;
    private static final double LIMIT_WIDTH = 2;
    /** The mark at the end of the sensors' range is taller than the words that may lie over it. */
    private static final double LIMIT_HEIGHT = 34;

    private final Look look;
    private final double width;
    private final SpriteSlot scenery;
    private final Rectangle seen;
    private final Rectangle limit;
    private final Line way;
    private final Circle disc;
    private final SpriteSlot found;

    LaneScene(Look look, double width) {
        this.look = look;
        this.width = width;
        scenery = new SpriteSlot(look);
        scenery.setLayoutX(width / 2);
        scenery.setLayoutY(SpaceArt.STRIP_HEIGHT / 2);
        Rectangle2D band = new Rectangle2D(EDGE, TRACK_Y - SEEN_HEIGHT / 2, 0, SEEN_HEIGHT);
        seen = Shapes.box(band, look.color(Tone.INFO, SEEN_OPACITY));
        limit = Shapes.box(
                new Rectangle2D(0, TRACK_Y - LIMIT_HEIGHT / 2, LIMIT_WIDTH, LIMIT_HEIGHT), look.color(Tone.INFO));
        way = new Line(0, TRACK_Y, width - EDGE, TRACK_Y);
        found = new SpriteSlot(look);
        found.setLayoutX(CONTACT_X);
        found.setLayoutY(TRACK_Y - 2);
        disc = new Circle(CONTACT_X, found.getLayoutY(), CONTACT_SIZE / 2, look.color(Tone.GROUND));
        setMouseTransparent(true);
        getChildren().addAll(scenery, seen, limit, way, disc, found);
    }

    void show(SpaceText space, Fork fork, Lane lane) {
        scenery.show(SpaceArt.strip(lane));
        WayStroke.apply(look, way, fork.taken() == lane);
        double depth = ShipTravel.placeIn(fork, lane).range() - fork.kilometres();
        double reach = CONTACT_X * (SensorRules.range(space.ship()) - fork.kilometres()) / depth;
        double end = Math.rint(Numbers.clamp(reach, 0, width - 2 * EDGE));
        seen.setWidth(end);
        limit.setX(EDGE + end);
        limit.setVisible(reach > 0 && reach < width - 2 * EDGE);
        Optional<Contact> contact = space.foundIn(fork, lane);
        found.setVisible(contact.isPresent());
        disc.setVisible(contact.isPresent());
        contact.ifPresent(thing -> {
            found.show(SpaceArt.contact(thing, CONTACT_SIZE));
            disc.setStroke(look.color(SpaceText.tone(thing)));
        });
    }
}
