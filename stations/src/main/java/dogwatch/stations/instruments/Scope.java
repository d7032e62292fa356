package dogwatch.stations.instruments;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.ShipState;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Polyline;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;

/** Sensors: a sweep that sees as far as the array is sound, and the radio, as clear as comms and the computer allow. */
final class Scope extends Instrument {
    private static final Point2D CENTRE = new Point2D(320, 306);
    private static final double RADIUS = 272;
    private static final double FULL_RANGE_KM = 400;
    private static final double SWEEP_DEGREES_A_SECOND = 60;
    private static final double FULL_TURN = 360;
    private static final int ROCKS = 22;
    private static final int GHOSTS = 26;
    private static final double NEAREST_ROCK = 0.18;
    private static final double JAMMER_BEARING = 310;
    private static final double JAMMER_SPREAD = 32;
    private static final double FAINTEST_ECHO = 0.2;
    private static final double RING_STROKE = 2;
    private static final double RING_DASH = 8;

    private static final double CARD_LEFT = 672;
    private static final double CARD_WIDTH = 420;
    private static final double READOUT_WIDTH = 180;
    private static final Dimension2D TRACE = new Dimension2D(386, 150);
    private static final int TRACE_POINTS = 96;
    private static final double TRACE_WAVES = 7;
    private static final double TRACE_RATE = 4;
    private static final double VOICE_SECONDS = 3;

    /** Something on the scope, at a bearing and a share of the full range. */
    private record Echo(Node node, double bearing, double distance) {}

    private final Rotate sweepAngle = new Rotate();
    private final Scale sweepReach = new Scale();
    private final Circle rangeRing;
    private final List<Echo> rocks = new ArrayList<>();
    private final List<Echo> ghosts = new ArrayList<>();
    private final Label range = Type.NOTE.label("");
    private final Label jammed = Type.BODY.paragraph("", Tone.DANGER);
    private final Label interference = Type.NOTE.label("");
    private final Polyline trace;

    Scope(Look look) {
        super(look);
        place(centred("scope", Tone.INFO), CENTRE.getX(), CENTRE.getY());
        ImageView sweep = sprite("sweep");
        sweep.setY(-sweep.getFitHeight());
        sweep.getTransforms().addAll(sweepAngle, sweepReach);
        place(sweep, CENTRE.getX(), CENTRE.getY());
        rangeRing = place(stroked(new Circle(), Tone.INFO, RING_STROKE), CENTRE.getX(), CENTRE.getY());
        rangeRing.getStrokeDashArray().add(RING_DASH);

        scatterEchoes();
        trace = stroked(new Polyline(), Tone.INFO, RING_STROKE);
        place(cards(), CARD_LEFT, 0);
    }

    private void scatterEchoes() {
        Random scatter = new Random(0);
        for (int i = 0; i < ROCKS; i++) {
            rocks.add(echo(Tone.INFO, scatter.nextDouble(FULL_TURN), scatter.nextDouble(NEAREST_ROCK, 1)));
        }
        for (int i = 0; i < GHOSTS; i++) {
            ghosts.add(echo(
                    Tone.DANGER,
                    JAMMER_BEARING + scatter.nextDouble(-JAMMER_SPREAD, JAMMER_SPREAD),
                    scatter.nextDouble(NEAREST_ROCK, 1)));
        }
    }

    private Echo echo(Tone tone, double bearing, double distance) {
        Point2D at = new Rotate(bearing).transform(RADIUS * distance, 0).add(CENTRE);
        Node node = place(centred("rock", tone), at.getX(), at.getY());
        node.setRotate(bearing);
        return new Echo(node, bearing, distance);
    }

    private Node cards() {
        HBox array = Boxes.row(
                Boxes.GAP, sprite("dish"), new VBox(Boxes.GAP, readout(SystemId.SENSORS, READOUT_WIDTH), range));
        Pane screen = Boxes.styled(new Pane(trace), "well");
        screen.setMinSize(TRACE.getWidth(), TRACE.getHeight());
        trace.setManaged(false);
        VBox sensors = Boxes.styled(new VBox(Boxes.GAP, array, jammed), "card");
        VBox comms = Boxes.styled(
                new VBox(
                        Boxes.WIDE,
                        readout(SystemId.COMMS, TRACE.getWidth()),
                        Type.CAPTION.label(look.text("instrument.traffic")),
                        screen,
                        interference),
                "card");
        return Boxes.wide(new VBox(Boxes.WIDE, sensors, comms), CARD_WIDTH);
    }

    @Override
    void draw(ShipState ship, double age, double seconds) {
        double reach = output(SystemId.SENSORS);
        sweepAngle.setAngle(age * SWEEP_DEGREES_A_SECOND % FULL_TURN);
        sweepReach.setX(reach);
        sweepReach.setY(reach);
        rangeRing.setRadius(Math.rint(RADIUS * reach));
        range.setText(look.text("instrument.range", Math.round(FULL_RANGE_KM * reach)));

        Optional<Incident> jamming = active(ship, Incident.Type.JAMMING);
        double ghostsSeen = GHOSTS
                * jamming.map(incident -> incident.severity().intensity()).orElse(0.0);
        jammed.setText(jamming.map(incident -> look.text("instrument.jammed", incident.name()))
                .orElse(""));
        rocks.forEach(rock -> light(rock, rock.distance() <= reach));
        for (int i = 0; i < GHOSTS; i++) {
            light(ghosts.get(i), i < ghostsSeen);
        }
        interference.setText(look.text("instrument.interference", Texts.percent(ship.glitchIntensity())));
        drawTrace(output(SystemId.COMMS), ship.glitchIntensity(), age);
    }

    /** An echo is brightest just behind the sweep. It fades in steps, so that most frames leave it alone. */
    private void light(Echo echo, boolean seen) {
        double behind = (sweepAngle.getAngle() - echo.bearing() + FULL_TURN) % FULL_TURN / FULL_TURN;
        double steps = 8;
        echo.node().setVisible(seen);
        echo.node().setOpacity(Numbers.lerp(1, FAINTEST_ECHO, Math.floor(behind * steps) / steps));
    }

    private void drawTrace(double clarity, double glitch, double age) {
        double noise = Math.max(1 - clarity, glitch) / 2;
        List<Double> points = new ArrayList<>();
        for (int i = 1; i < TRACE_POINTS; i++) {
            double along = (double) i / TRACE_POINTS;
            double voice = Math.sin(2 * Math.PI * TRACE_WAVES * along - TRACE_RATE * age)
                    * Ease.wave(age + along * VOICE_SECONDS, VOICE_SECONDS);
            double crackle = Math.sin((double) i * i + TRACE_RATE * age);
            points.add(TRACE.getWidth() * along);
            points.add(TRACE.getHeight() / 2
                    + (TRACE.getHeight() / 2 - Boxes.GAP) * Numbers.lerp(voice * clarity, crackle, noise));
        }
        trace.getPoints().setAll(points);
    }
}
