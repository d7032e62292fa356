package dogwatch.stations.command;

import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.RefitArt;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.space.ApparentSpeed;
import dogwatch.stations.space.SkyWindow;
import dogwatch.stations.space.SpaceArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.viewmodels.command.CommandText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Cursor;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** The ship from above in the lane that it is flying, with the scenery going by and the contacts round it. */
final class PresentLane extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(8, 38, 824, 275);
    /** The width of the sky while a fork's lanes take the rest of the plate. */
    private static final double NARROW = 256;

    /**
     * The sky is shaded, so that the ways and the contacts stand out even beside the star. A shade over it is quicker to
     * paint than a sky that is partly clear.
     */
    private static final double SHADE = 0.35;

    private static final Rectangle2D NAME = new Rectangle2D(12, 6, 236, 24);
    private static final Rectangle2D EFFECT = new Rectangle2D(12, 28, 236, 56);
    private static final Point2D SHIP = new Point2D(108, 161);
    private static final double SHIP_ZOOM = 0.6;
    private static final double STERN = -46;
    /** The band in which the scenery moves. It is kept clear of words, which are slow to paint. */
    private static final Rectangle2D BAND = new Rectangle2D(0, 100, 244, 124);

    private static final int STREAKS = 9;
    private static final int MOTES = 3;
    private static final double MOTE_ZOOM = 0.28;
    private static final double STREAK_LENGTH = 12;
    private static final double STREAK_OPACITY = 0.6;
    /** The units that the slowest scenery moves for each kilometre. The fastest moves twice as far. */
    private static final double DRIFT = 26;

    private static final double CONTACT_SIZE = 34;
    /** The radii of the ring on which contacts lie, when they are alongside and when they are at the horizon. */
    private static final Point2D NEAREST = new Point2D(66, 40);

    private static final Point2D FARTHEST = new Point2D(90, 78);
    private static final double RING_WIDTH = 2;
    /** The exhaust grows in steps, so that a steady speed causes no repaint. */
    private static final double JET_STEPS = 16;

    private static final Point2D FLAG = SHIP.add(14, -34);
    private static final double FLAG_SIZE = 40;
    private static final long SEED = 3;

    private record Drifter(Node node, double head, double haste) {}

    private final Look look;
    private final CommandText text;
    private final Consumer<String> contactClicked;
    private final double narrowing;
    private final SkyWindow sky;
    private final FixedLabel name = new FixedLabel(FixedLabel.Face.NAME, NAME, Pos.CENTER_LEFT);
    private final FixedLabel effect = new FixedLabel(FixedLabel.Face.SMALL, EFFECT, Pos.TOP_LEFT).wrapping();
    private final Group scenery = new Group();
    private final List<Drifter> drifters = new ArrayList<>();
    private final Scale thrust = new Scale();
    private final Group contacts = new Group();
    private final Map<String, SpriteSlot> marks = new LinkedHashMap<>();
    private final Circle ring;
    private final Line towline;
    private final SpriteSlot colours;
    private final ApparentSpeed speed = new ApparentSpeed();
    private @Nullable Lane lane;
    private double travelled;

    /** The ways to the fork are drawn under the contacts, in the plate's own coordinates. */
    PresentLane(Look look, CommandText text, double narrowing, Node ways, Consumer<String> contactClicked) {
        super(Shapes.shrunk(BOX, narrowing, 0));
        this.narrowing = narrowing;
        name.resize(NAME.getWidth() - narrowing, NAME.getHeight());
        effect.resize(EFFECT.getWidth() - narrowing, EFFECT.getHeight() + narrowing / 2);
        this.look = look;
        this.text = text;
        this.contactClicked = contactClicked;
        sky = add(new SkyWindow(look));
        Rectangle shade = add(new Rectangle(0, BOX.getHeight(), look.color(Tone.GROUND, SHADE)));
        shade.widthProperty().bind(sky.widthProperty());
        shade.setMouseTransparent(true);
        add(scenery);
        Group jets = new Group(look.sprites().centred(SpaceArt.JETS.zoomed(SHIP_ZOOM)));
        jets.getTransforms().add(thrust);
        add(jets, SHIP.add(STERN, 0));
        towline = add(Shapes.outlined(new Line(), look.color(Tone.VIOLET), RING_WIDTH), SHIP);
        colours = add(new SpriteSlot(look), FLAG);
        add(look.sprites().centred(SpaceArt.SHIP.zoomed(SHIP_ZOOM)), SHIP);
        add(ways, new Point2D(-BOX.getMinX(), -BOX.getMinY()));
        ring = add(Shapes.outlined(new Circle(CONTACT_SIZE / 2 + RING_WIDTH), look.color(Tone.TEXT), RING_WIDTH), SHIP);
        add(contacts, SHIP);
        add(name).setId("present-lane");
        add(effect);
        setPickOnBounds(false);
    }

    void refresh() {
        ShipState ship = text.ship();
        Lane now = ship.course().lane();
        sky.resize((ship.course().fork() == null ? BOX.getWidth() : NARROW) - narrowing, BOX.getHeight());
        if (now != lane) {
            lane = now;
            sky.showing(now);
            name.show(look.text("course.now", look.texts().name("lane", now)), Tone.TEXT);
            effect.show(look.texts().name("lane.effect", now), Tone.STEEL);
            scatter(now);
        }
        speed.show(ship);
        showRefits(ship);
        List<Contact> near = text.model().contacts();
        marks.keySet().retainAll(near.stream().map(Contact::id).toList());
        contacts.getChildren().retainAll(marks.values());
        for (Contact contact : near) {
            SpriteSlot mark = marks.computeIfAbsent(contact.id(), this::markFor);
            mark.show(SpaceArt.contact(contact, CONTACT_SIZE));
            place(mark, contact.track());
        }
        Optional<Contact> selected = text.model().contact();
        ring.setVisible(selected.isPresent());
        selected.ifPresent(contact -> place(ring, contact.track()));
    }

    private void showRefits(ShipState ship) {
        colours.setVisible(ship.refits().running(Refit.FALSE_COLOURS));
        if (colours.isVisible()) {
            colours.show(RefitArt.of(Refit.FALSE_COLOURS, FLAG_SIZE));
        }
        Optional<Point2D> towed = ship.refits()
                .current(Refit.GRAPPLE)
                .map(RefitUse::contactId)
                .flatMap(ship.sensors()::contact)
                .map(contact -> placeOf(contact.track()));
        towline.setVisible(towed.isPresent());
        towed.ifPresent(end -> {
            towline.setEndX(end.getX());
            towline.setEndY(end.getY());
        });
    }

    private SpriteSlot markFor(String id) {
        SpriteSlot mark = new SpriteSlot(look);
        mark.setId("mark-" + id);
        mark.setMouseTransparent(false);
        mark.setPickOnBounds(true);
        mark.setCursor(Cursor.HAND);
        mark.setOnMousePressed(event -> contactClicked.accept(id));
        contacts.getChildren().add(mark);
        return mark;
    }

    private static void place(Node mark, Track track) {
        Point2D at = placeOf(track);
        mark.setTranslateX(at.getX());
        mark.setTranslateY(at.getY());
    }

    private static Point2D placeOf(Track track) {
        Point2D radii = NEAREST.interpolate(FARTHEST, Math.sqrt(Math.min(1, track.range() / Sensors.HORIZON)));
        double angle = Math.toRadians(track.bearing());
        return new Point2D(Math.rint(radii.getX() * Math.cos(angle)), Math.rint(radii.getY() * Math.sin(angle)));
    }

    private void scatter(Lane now) {
        Random scatter = new Random(SEED);
        List<Art> motes = SpaceArt.motes(now);
        drifters.clear();
        for (int i = 0; i < STREAKS + (motes.isEmpty() ? 0 : MOTES); i++) {
            Node node = i < STREAKS
                    ? new Rectangle(STREAK_LENGTH, 1, look.color(Tone.TEXT, STREAK_OPACITY))
                    : look.sprite(motes.get(i % motes.size()).zoomed(MOTE_ZOOM));
            node.setLayoutY(Math.rint(scatter.nextDouble(BAND.getMinY(), BAND.getMaxY())));
            drifters.add(new Drifter(node, scatter.nextDouble(BAND.getWidth()), 1 + scatter.nextDouble()));
        }
        scenery.getChildren().setAll(drifters.stream().map(Drifter::node).toList());
        animate(0);
    }

    void animate(double seconds) {
        double pace = speed.pass(seconds);
        travelled += look.reducedMotion() ? 0 : DRIFT * pace * seconds;

        thrust.setX(Math.rint(JET_STEPS * pace) / JET_STEPS);
        for (Drifter drifter : drifters) {
            double gone = (drifter.head() + travelled * drifter.haste()) % BAND.getWidth();
            drifter.node().setTranslateX(Math.rint(BAND.getMaxX() - gone));
        }
    }
}
