package dogwatch.stations.sensors;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.ship.model.sensors.CarrierSignal;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.stations.kit.FixedLabel;
import dogwatch.stations.kit.PanelPart;
import dogwatch.stations.kit.ScrollNotches;
import dogwatch.stations.kit.Shapes;
import dogwatch.stations.kit.Sparks;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.stations.kit.SteadyRate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Group;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineJoin;

/** The radio band, with its noise and carrier peaks, and the tuner that slides along it. */
final class Spectrum extends PanelPart {
    private static final Rectangle2D BOX = new Rectangle2D(20, 38, 488, 114);
    private static final double LEFT = 14;
    private static final double UNITS_PER_STEP = 4.6;
    private static final double FLOOR = 89;
    private static final double QUIET_NOISE = 11;
    private static final double JAMMED_NOISE = 30;
    private static final double NOISE_A_SECOND = 8;
    private static final double NOISE_WIDTH = 1;
    private static final Rectangle2D FIGURE = new Rectangle2D(-16, 95, 32, 18);

    private final Look look;
    private final Polyline noise;
    private final Random hiss = new Random(1);
    private final SteadyRate refresh = new SteadyRate(NOISE_A_SECOND);
    private final Group carriers = new Group();
    private final Map<String, CarrierPeak> peaks = new LinkedHashMap<>();
    private final SpriteSlot needle;
    private final FixedLabel figure = new FixedLabel(FixedLabel.Face.SMALL_FIGURE, FIGURE, Pos.CENTER);
    private final Group tuner;
    private final Sparks sparks;
    private boolean jammed;
    private double age;

    Spectrum(Look look, SensorsActions actions) {
        super(BOX);
        this.look = look;
        makeControl("spectrum", AccessibleRole.SLIDER);
        add(look.sprite(ContactGlyphs.art("band")));
        noise = add(Shapes.outlined(new Polyline(), look.color(Tone.INFO), NOISE_WIDTH));
        noise.setStrokeLineJoin(StrokeLineJoin.BEVEL);
        needle = new SpriteSlot(look);
        needle.setLayoutY(BOX.getHeight() / 2);
        tuner = add(new Group(needle, figure));
        add(carriers);
        sparks = add(new Sparks(look));
        drawNoise();
        onSlide(event -> actions.tune((int) Math.round((event.getX() - LEFT) / UNITS_PER_STEP)));
        setOnScroll(new ScrollNotches(direction -> actions.nudgeTuner(direction, true)));
    }

    void show(ArrayReading array) {
        Sensors sensors = array.ship().sensors();
        jammed = sensors.jammed();
        peaks.keySet().removeIf(id -> sensors.carrier(id).isEmpty());
        carriers.getChildren().retainAll(peaks.values());
        for (CarrierSignal carrier : sensors.carriers()) {
            CarrierPeak peak = peaks.computeIfAbsent(carrier.id(), id -> raised(carrier));
            peak.setTranslateX(place(carrier.frequency()));
            peak.show(carrier, sensors.tunedTo(carrier), array.ordered(carrier));
        }
        needle.show(ContactGlyphs.art("tuner")
                .tinted(sensors.carriers().stream().anyMatch(sensors::tunedTo) ? Tone.GOOD : Tone.STEEL));
        tuner.setTranslateX(place(sensors.tuning()));
        figure.show(Integer.toString(sensors.tuning()), Tone.GROUND);
        setAccessibleText(
                look.text("spectrum.spoken", sensors.tuning(), array.reception().text()));
    }

    void celebrate() {
        sparks.burst(new Point2D(tuner.getTranslateX(), FLOOR / 2), Tone.GOOD, Sparks.STEP);
    }

    void animate(double seconds) {
        age += seconds;
        sparks.animate(seconds);
        refresh.pass(seconds, waited -> {
            peaks.values().forEach(peak -> peak.animate(age));
            if (!look.reducedMotion()) {
                drawNoise();
            }
        });
    }

    private CarrierPeak raised(CarrierSignal carrier) {
        CarrierPeak peak = new CarrierPeak(look);
        peak.setId("carrier-" + Keys.of(carrier.kind()));
        carriers.getChildren().add(peak);
        return peak;
    }

    private void drawNoise() {
        List<Double> points = new ArrayList<>();
        for (int frequency = 0; frequency <= Sensors.BAND; frequency++) {
            points.add(place(frequency));
            points.add(FLOOR - hiss.nextDouble(jammed ? JAMMED_NOISE : QUIET_NOISE));
        }
        noise.getPoints().setAll(points);
    }

    private static double place(int frequency) {
        return LEFT + UNITS_PER_STEP * frequency;
    }
}
