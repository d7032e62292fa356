package dogwatch.stations.sensors;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Track;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.OrderTag;
import dogwatch.stations.kit.RefitArt;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Line;

/** One contact on the scope. Its origin is at the ship, in the scope's centre. */
final class Blip extends Group {
    private static final double FAINTEST = 0.45;
    private static final double AFTERGLOW_DEGREES = 140;
    private static final double RING_RADIUS = 19;
    private static final double RING_WIDTH = 3.5;
    private static final double TOP = 90;
    private static final double TRACK_WIDTH = 1.5;
    private static final double DASH = 5;

    private static final double SNAPS_FROM = 1.8;

    /** How much closer the labels stand when there are no brackets or reticle in the way. */
    private static final double MARKS_ROOM = 12;

    private static final Rectangle2D NAME = new Rectangle2D(-60, 27, 120, 18);
    private static final Rectangle2D ORDER = new Rectangle2D(-39, -49, 78, 19);

    private static final Point2D BADGE = new Point2D(38, -6);
    private static final double BADGE_SIZE = 26;

    private final Look look;
    private final Group body = new Group();
    private final Line track;
    private final SpriteSlot glow;
    private final SpriteSlot glyph;
    private final SpriteSlot reticle;
    private final SpriteSlot refit;
    private final Node brackets;
    private final Arc scan;
    private final FixedLabel name = new FixedLabel(FixedLabel.Face.SMALL, NAME, Pos.CENTER);
    private final FixedLabel inLane = new FixedLabel(FixedLabel.Face.SMALL, ORDER, Pos.CENTER);
    private final OrderTag order = new OrderTag(ORDER);
    private double bearing;
    private boolean painted;
    private double selectedFor;
    private double lockedFor;

    Blip(Look look, Contact contact) {
        this.look = look;
        track = Shapes.outlined(new Line(), look.color(Tone.DANGER), TRACK_WIDTH);
        track.getStrokeDashArray().setAll(DASH, DASH);
        glow = new SpriteSlot(look);
        glyph = new SpriteSlot(look);
        glyph.setId("contact-" + contact.label());
        reticle = new SpriteSlot(look);
        brackets = look.sprites().centred(ContactGlyphs.art("brackets"));
        scan = Shapes.outlined(new Arc(0, 0, RING_RADIUS, RING_RADIUS, TOP, 0), look.color(Tone.INFO), RING_WIDTH);
        refit = new SpriteSlot(look);
        refit.setLayoutX(BADGE.getX());
        refit.setLayoutY(BADGE.getY());
        body.getChildren().addAll(glow, glyph, reticle, refit, scan, brackets, name, inLane, order);
        getChildren().addAll(track, body);
        setMouseTransparent(true);
    }

    Point2D place() {
        return new Point2D(body.getTranslateX(), body.getTranslateY());
    }

    void show(ContactReading reading, boolean selected, boolean crowded) {
        Contact contact = reading.contact();
        Tone tone = ContactGlyphs.tone(contact);
        bearing = contact.track().bearing();
        painted = reading.inRange();
        Point2D at = Scope.place(contact.track());
        body.setTranslateX(at.getX());
        body.setTranslateY(at.getY());
        track.setVisible(contact.track().inbound());
        track.setStroke(look.color(tone));
        track.setEndX(at.getX());
        track.setEndY(at.getY());
        glow.show(ContactGlyphs.art("glow").tinted(tone));
        glyph.show(ContactGlyphs.of(contact));
        glyph.setOpacity(Numbers.lerp(FAINTEST, 1, contact.plot().confidence()));
        reticle.show(ContactGlyphs.art("reticle").tinted(tone));
        reticle.setVisible(contact.plot().locked());
        reading.refitAtWork().ifPresent(working -> refit.show(RefitArt.of(working, BADGE_SIZE)));
        refit.setVisible(reading.refitAtWork().isPresent());
        brackets.setVisible(selected);
        scan.setLength(-Track.FULL_CIRCLE * reading.scanProgress().orElse(0));
        name.show(
                crowded && !selected ? contact.label() : reading.shortTitle(),
                selected || contact.track().inbound() ? tone : Tone.MUTED);
        boolean bare =
                !selected && !contact.plot().locked() && reading.scanProgress().isEmpty();
        name.setTranslateY(bare ? -MARKS_ROOM : 0);
        order.setTranslateY(bare ? MARKS_ROOM : 0);
        inLane.setTranslateY(order.getTranslateY());
        inLane.show(reading.lane().isPresent() && reading.order().isEmpty() ? look.text("blip.lane") : "", Tone.VIOLET);
        reading.order()
                .ifPresentOrElse(
                        goal -> order.show(
                                look.texts().name("wanted", goal.is()),
                                OrderTag.Sign.FLAG,
                                reading.ship().meets(goal)),
                        order::hide);
        setAccessibleText(reading.title() + ", " + reading.whereabouts());
    }

    void animate(double seconds, double sweep) {
        double behind = (sweep - bearing + Track.FULL_CIRCLE) % Track.FULL_CIRCLE;
        glow.setOpacity(painted ? Math.max(0, 1 - behind / AFTERGLOW_DEGREES) : 0);
        selectedFor = brackets.isVisible() ? selectedFor + seconds : 0;
        lockedFor = reticle.isVisible() ? lockedFor + seconds : 0;
        closeIn(brackets, selectedFor / Ease.SNAP);
        closeIn(reticle, lockedFor / Ease.PANEL);
    }

    private static void closeIn(Node mark, double progress) {
        double size = Numbers.lerp(SNAPS_FROM, 1, Ease.snap(progress));
        mark.setScaleX(size);
        mark.setScaleY(size);
    }
}
