package dogwatch.stations.sensors;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.sensors.SensorRules;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Line;

/** The card that shows where and when a locked threat will hit, with the threat closing on the ship. */
final class StrikeCard extends PanelPart {
    private static final Rectangle2D CAPTIONS = new Rectangle2D(16, 12, 456, 18);
    private static final Rectangle2D HEADLINE = new Rectangle2D(16, 32, 456, 40);
    private static final Rectangle2D HARM = new Rectangle2D(16, 72, 456, 20);
    private static final Point2D FAR = new Point2D(36, 124);
    private static final Point2D NEAR = new Point2D(396, 124);
    private static final Point2D SHIP = new Point2D(440, 124);
    private static final double SHIP_ZOOM = 1.6;
    private static final double FACING_THE_THREAT = -90;
    private static final double TRACK_WIDTH = 2;
    private static final double DASH = 6;

    private final Look look;
    private final FixedLabel room = add(new FixedLabel(FixedLabel.Face.READOUT, HEADLINE, Pos.CENTER_LEFT));
    private final FixedLabel time = add(new FixedLabel(FixedLabel.Face.READOUT, HEADLINE, Pos.CENTER_RIGHT));
    private final FixedLabel harm = add(new FixedLabel(FixedLabel.Face.ADVICE, HARM, Pos.CENTER_LEFT));
    private final Line track;
    private final SpriteSlot threat;

    StrikeCard(Look look, Rectangle2D box) {
        super(box);
        this.look = look;
        setId("strike");
        getStyleClass().add("bay");
        pseudoClassStateChanged(PseudoClass.getPseudoClass("alarmed"), true);
        add(new FixedLabel(FixedLabel.Face.CAPTION, CAPTIONS, Pos.CENTER_LEFT))
                .show(look.text("strike.where"), Tone.MUTED);
        add(new FixedLabel(FixedLabel.Face.CAPTION, CAPTIONS, Pos.CENTER_RIGHT))
                .show(look.text("strike.when"), Tone.MUTED);
        track = add(Shapes.outlined(
                new Line(NEAR.getX(), NEAR.getY(), FAR.getX(), FAR.getY()), look.color(Tone.DANGER), TRACK_WIDTH));
        track.getStrokeDashArray().setAll(DASH, DASH);
        add(look.sprites().centred(ContactGlyphs.SHIP.zoomed(SHIP_ZOOM)), SHIP).setRotate(FACING_THE_THREAT);
        threat = add(new SpriteSlot(look), new Point2D(0, FAR.getY()));
    }

    void show(Contact contact, Strike strike, long now) {
        long left = strike.at() - now;
        SystemId system = strike.system();
        room.show(look.texts().name("room", strike.room()), Tone.TEXT);
        time.show(Texts.clock(ShipTime.secondsLeft(left)), Tone.DANGER);
        String key = contact.kind() == ContactKind.FLARE ? "strike.flare" : "strike.blow";
        harm.show(
                system == null
                        ? look.text(key + ".plain")
                        : look.text(key, look.texts().name("system", system)),
                Tone.MUTED);
        double x = Math.rint(NEAR.interpolate(FAR, (double) left / SensorRules.EARLIEST_WARNING_MILLIS)
                .getX());
        threat.show(ContactGlyphs.of(contact));
        threat.setTranslateX(x);
        track.setEndX(x);
    }
}
