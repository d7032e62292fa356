package dogwatch.stations.sensors;

import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.RefitArt;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Circle;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;

/** The round radar display: the ship, its sensor range, the sweep and the contacts. */
final class Scope extends PanelPart {
    private static final double RADIUS = 262;
    private static final Rectangle2D BOX = new Rectangle2D(10, 32, 580, 580);
    private static final Point2D CENTRE = new Point2D(290, 290);

    /** The exponent applied to ranges. Below 1, it gives near contacts more room. The rings in the art match it. */
    private static final double MAGNIFIED_MIDDLE = 0.7;

    private static final int RINGS = 4;
    private static final Rectangle2D RING_WORD = new Rectangle2D(4, 1, 60, 18);
    private static final Rectangle2D TROUBLE = new Rectangle2D(100, 452, 380, 28);
    private static final double LIMIT_WIDTH = 2;
    private static final double SEEN_OPACITY = 0.07;

    /** The line of the sweep lies this far inside the right edge of its art. */
    private static final double SWEEP_EDGE = 2;

    private static final double STATIC_A_SECOND = 2.5;
    private static final double CLICK_REACH = 44;

    /** The area around a contact in which another contact would overlap its full name. */
    private static final Rectangle2D ELBOW_ROOM = new Rectangle2D(-100, -52, 200, 104);

    private static final Point2D DECOY = CENTRE.add(-44, 36);
    private static final double DECOY_SIZE = 34;

    private final Look look;
    private final Circle limit;
    private final Group sweep;
    private final Rotate turn = new Rotate();
    private final Scale reach = new Scale();
    private final SpriteSlot interference;
    private final SteadyRate crackle = new SteadyRate(STATIC_A_SECOND);
    private final Group plot = new Group();
    private final Map<String, Blip> blips = new LinkedHashMap<>();
    private final FixedLabel trouble = new FixedLabel(FixedLabel.Face.SIGN, TROUBLE, Pos.CENTER);
    private final SpriteSlot decoy;
    private final Sparks sparks;
    private boolean firstStatic;

    Scope(Look look, SensorsActions actions) {
        super(BOX);
        this.look = look;
        makeControl("scope", AccessibleRole.PARENT);
        setAccessibleText(look.text("scope"));
        add(look.sprite(ContactGlyphs.art("scope")));
        limit = add(Shapes.outlined(new Circle(), look.color(Tone.INFO), LIMIT_WIDTH), CENTRE);
        limit.setFill(look.color(Tone.INFO, SEEN_OPACITY));
        for (int ring = 1; ring <= RINGS; ring++) {
            double range = Sensors.HORIZON * ring / RINGS;
            FixedLabel word = new FixedLabel(FixedLabel.Face.SMALL, RING_WORD, Pos.CENTER_LEFT)
                    .show(look.text("km", Math.round(range)), Tone.MUTED);
            add(new Group(word), CENTRE.add(place(0, range)));
        }
        ImageView wedge = look.sprite(ContactGlyphs.art("sweep"));
        wedge.setX(SWEEP_EDGE - wedge.getFitWidth());
        wedge.setY(-wedge.getFitHeight());
        sweep = add(new Group(wedge), CENTRE);
        sweep.getTransforms().addAll(turn, reach);
        interference = add(new SpriteSlot(look), CENTRE);
        interference.setId("static");
        crackle();
        add(look.sprites().centred(ContactGlyphs.SHIP), CENTRE);
        decoy = add(new SpriteSlot(look), DECOY);
        decoy.setId("decoy");
        add(trouble).setId("scope-trouble");
        add(plot, CENTRE);
        sparks = add(new Sparks(look), CENTRE);
        onPress(event -> nearest(new Point2D(event.getX(), event.getY()).subtract(CENTRE))
                .ifPresent(actions::select));
    }

    /**
     * Returns a position relative to the centre, clamped to the scope's edge. It is in whole units, so that a slow
     * contact is seldom redrawn.
     */
    private static Point2D place(double bearing, double range) {
        double radius = radius(range);
        double angle = Math.toRadians(bearing);
        return new Point2D(Math.rint(radius * Math.sin(angle)), Math.rint(-radius * Math.cos(angle)));
    }

    static Point2D place(Track track) {
        return place(track.bearing(), track.range());
    }

    private static double radius(double range) {
        return RADIUS * Math.pow(Math.min(1, range / Sensors.HORIZON), MAGNIFIED_MIDDLE);
    }

    void show(ArrayReading array, String selectedId) {
        Sensors sensors = array.ship().sensors();
        double radius = Math.rint(radius(array.range()));
        Tone tone = sensors.jammed() ? Tone.DANGER : sensors.active() ? Tone.CAUTION : Tone.INFO;
        limit.setRadius(radius);
        limit.setStroke(look.color(tone));
        sweep.setVisible(!array.dead());
        reach.setX(radius / RADIUS);
        reach.setY(radius / RADIUS);
        interference.setVisible(sensors.jammed() && !array.dead());
        trouble.show(array.trouble());
        decoy.setVisible(array.ship().refits().running(Refit.DECOY));
        if (decoy.isVisible()) {
            decoy.show(RefitArt.of(Refit.DECOY, DECOY_SIZE));
        }
        blips.keySet().removeIf(id -> sensors.contact(id).isEmpty());
        plot.getChildren().retainAll(blips.values());
        for (Contact contact : sensors.contacts()) {
            blips.computeIfAbsent(contact.id(), id -> plotted(contact))
                    .show(
                            new ContactReading(array.ship(), contact, look.texts()),
                            contact.id().equals(selectedId),
                            crowded(contact, sensors));
        }
    }

    void celebrate(Contact contact) {
        sparks.burst(place(contact.track()), ContactGlyphs.tone(contact), Sparks.STEP);
    }

    void animate(double seconds, double sweepDegrees) {
        turn.setAngle(sweepDegrees);
        blips.values().forEach(blip -> blip.animate(seconds, sweepDegrees));
        sparks.animate(seconds);
        if (interference.isVisible() && !look.reducedMotion()) {
            crackle.pass(seconds, waited -> crackle());
        }
    }

    private static boolean crowded(Contact contact, Sensors sensors) {
        return sensors.contacts().stream()
                .filter(other -> !other.id().equals(contact.id()))
                .map(other -> place(other.track()).subtract(place(contact.track())))
                .anyMatch(ELBOW_ROOM::contains);
    }

    private void crackle() {
        firstStatic = !firstStatic;
        interference.show(ContactGlyphs.art(firstStatic ? "static-1" : "static-2"));
    }

    private Blip plotted(Contact contact) {
        Blip blip = new Blip(look, contact);
        plot.getChildren().add(blip);
        return blip;
    }

    private Optional<String> nearest(Point2D point) {
        return blips.entrySet().stream()
                .filter(blip -> blip.getValue().place().distance(point) <= CLICK_REACH)
                .min(Comparator.comparingDouble(blip -> blip.getValue().place().distance(point)))
                .map(Map.Entry::getKey);
    }

    Optional<Node> blipOf(String contactId) {
        return Optional.ofNullable(blips.get(contactId));
    }
}
