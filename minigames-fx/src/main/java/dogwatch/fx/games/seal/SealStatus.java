package dogwatch.fx.games.seal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.games.seal.SealView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polygon;
import javafx.scene.transform.Rotate;

/** The panel beside the board: the pressure gauge, and the leaks that are left. */
final class SealStatus extends VBox {
    static final double FULL_PRESSURE = 100;

    /** The dial's ends, in degrees either side of straight up. */
    private static final double SWING = 120;

    private static final double DIAL_RADIUS = 58;
    private static final double DANGER_WIDTH = 9;
    private static final double NEEDLE_LENGTH = 54;
    private static final double NEEDLE_HALF_WIDTH = 4;
    private static final double HUB_RADIUS = 7;
    private static final double SETTLE_SECONDS = 0.3;
    private static final double METER_WIDTH = 150;
    private static final double METER_HEIGHT = 12;

    private final Look look;
    private final Rotate needle = new Rotate();
    private final Label pressure = Type.BIG_FIGURE.label("");
    private final Label drain = Type.BODY.label("");
    private final Label majorCount = Type.BODY.label("");
    private final Label minorCount = Type.BODY.label("");
    private final Label timed = Type.NOTE.label("");
    private final Meter majors;
    private final Meter minors;
    private double reading;

    SealStatus(Look look, SealView first) {
        super(Boxes.GAP);
        this.look = look;
        reading = first.air().pressure();
        majors = Tone.DANGER.on(new Meter(first.tally().majors(), METER_WIDTH, METER_HEIGHT));
        minors = Tone.CAUTION.on(new Meter(first.tally().minors(), METER_WIDTH, METER_HEIGHT));
        Label limit = Type.NOTE.label(
                look.text("status.critical", Math.round(first.air().critical())));
        VBox figures = new VBox(Type.CAPTION.label(look.text("status.pressure")), pressure, drain, limit);
        figures.setAlignment(Pos.CENTER_LEFT);
        getChildren()
                .addAll(
                        Boxes.row(Boxes.WIDE, gauge(first.air().critical()), figures),
                        Boxes.row(Boxes.GAP, majorCount, Boxes.spring(), majors),
                        Boxes.row(Boxes.GAP, minorCount, Boxes.spring(), minors),
                        timed);
    }

    private Node gauge(double critical) {
        Arc danger = SealArt.arc(DIAL_RADIUS, look.color(Tone.DANGER), DANGER_WIDTH);
        danger.setStartAngle(danger.getStartAngle() + SWING);
        danger.setLength(-SWING - angleOf(critical));
        Polygon pointer = new Polygon(-NEEDLE_HALF_WIDTH, 0, 0, -NEEDLE_LENGTH, NEEDLE_HALF_WIDTH, 0);
        pointer.setFill(look.color(Tone.TEXT));
        pointer.getTransforms().add(needle);
        Node hub = new Circle(HUB_RADIUS, look.color(Tone.MUTED));
        return new Group(look.sprites().centred(SealArt.named("gauge")), danger, pointer, hub);
    }

    void draw(SealView view, double seconds) {
        SealView.Tally tally = view.tally();
        reading = Ease.follow(reading, view.air().pressure(), seconds, SETTLE_SECONDS);
        needle.setAngle(Math.rint(angleOf(reading)));
        pressure.setText(String.valueOf(Math.round(view.air().pressure())));
        double loss = view.air().drainPerSecond();
        drain.setText(loss > 0 ? look.text("status.drain", SealArt.drain(loss)) : look.text("status.tight"));
        majorCount.setText(look.text("status.majors", tally.majorsLeft()));
        minorCount.setText(look.text("status.minors", tally.minorsLeft()));
        majors.showing((double) tally.majorsLeft() / tally.majors());
        minors.showing((double) tally.minorsLeft() / tally.minors());
        timed.setText(look.text("status.timed", tally.wellTimed(), tally.majors()));
    }

    private static double angleOf(double pressure) {
        return Numbers.lerp(-SWING, SWING, pressure / FULL_PRESSURE);
    }
}
