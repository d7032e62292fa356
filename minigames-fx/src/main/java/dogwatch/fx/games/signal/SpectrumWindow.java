package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Chevrons;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineJoin;

/** The long window at the top: drifting peaks over a noise floor, and the frequency needle. */
final class SpectrumWindow {
    static final double FLOOR = 140;
    static final double CEILING = 50;

    private static final double MIDDLE = (FLOOR + CEILING) / 2;
    private static final double FIGURES_LINE = 163;
    private static final int FIGURE_STEP = 10;
    private static final double CARRIAGE_LINE = 36;
    private static final double CHEVRON_STAND_OFF = 24;
    private static final double RIPPLE_RADIUS = 70;
    private static final int GRASS_BLADES = 120;
    private static final double GRASS_HEIGHT = 7;
    private static final double JAMMED_GRASS_HEIGHT = 26;
    private static final double GRASS_SECONDS = 0.12;

    private final BoardContext<?> context;
    private final List<PeakMark> marks = new ArrayList<>();
    private final Polyline grass = new Polyline();
    private final Entity needle;
    private final Entity carriage;
    private final Chevrons chevrons;
    private final Random random = new Random();
    private final double tolerance;
    private double grassAge;

    SpectrumWindow(BoardContext<?> context, SignalView first) {
        this.context = context;
        Look look = context.look();
        tolerance = first.tolerance().frequency();
        Group figures = new Group();
        for (int frequency = 0; frequency <= DialPair.MAX_FREQUENCY; frequency += FIGURE_STEP) {
            Vec at = new Vec(SignalLayout.FREQUENCY.placeOf(frequency), FIGURES_LINE);
            figures.getChildren()
                    .add(InstrumentText.SCALE.centred(at, String.valueOf(frequency), look.color(Tone.MUTED)));
        }
        grass.setStroke(look.color(SignalLayout.INCOMING).darker());
        grass.setStrokeLineJoin(StrokeLineJoin.BEVEL);
        growGrass();
        context.pieces().add(SignalLayout.DISPLAYS, figures, grass);
        ImageView blade = look.sprites().centred(SignalLayout.art("needle"));
        blade.setId("frequency-needle");
        needle = context.pieces().add(SignalLayout.GLASS, new Vec(0, MIDDLE), blade);
        carriage = context.pieces().add(SignalLayout.GLASS, new Vec(0, CARRIAGE_LINE), SignalLayout.art("carriage"));
        chevrons = new Chevrons(context, SignalLayout.GLASS, SignalLayout.OWN, CHEVRON_STAND_OFF);
    }

    void draw(SignalView view, TuningAdvice advice, double seconds) {
        List<SignalView.Peak> peaks = view.peaks();
        while (marks.size() < peaks.size()) {
            marks.add(new PeakMark(context, tolerance));
        }
        for (int i = 0; i < marks.size(); i++) {
            if (i < peaks.size()) {
                marks.get(i).draw(peaks.get(i));
            } else {
                marks.get(i).hide();
            }
        }
        // The carriage shows the knob. The needle shows the scored value, which lags the knob under damage.
        needle.setX(SignalLayout.FREQUENCY.placeOf(view.dials().frequency()));
        carriage.setX(SignalLayout.FREQUENCY.placeOf(view.knobs().frequency()));
        chevrons.draw(new Vec(carriage.getX(), MIDDLE), advice.frequency, seconds);
        grassAge += seconds;
        if (grassAge >= GRASS_SECONDS && !context.look().reducedMotion()) {
            grassAge = 0;
            growGrass();
        }
    }

    /** Shows effects where a carrier has just been locked, and animates the next peaks rising. */
    void celebrate(SignalView before) {
        Vec at = placeOf(before.dials().frequency());
        context.effects().ripple(at, RIPPLE_RADIUS, Tone.GOOD);
        context.effects().sparks(at, Tone.GOOD);
        context.effects().floating(at, context.look().text("locked"), Tone.GOOD);
        marks.forEach(PeakMark::rise);
    }

    void markExposed(SignalView before, SignalView after) {
        for (int i = 0; i < Math.min(before.peaks().size(), after.peaks().size()); i++) {
            SignalView.Peak peak = after.peaks().get(i);
            if (peak.exposed() && !before.peaks().get(i).exposed()) {
                context.effects().ripple(placeOf(peak.frequency()), RIPPLE_RADIUS, Tone.DANGER);
            }
        }
    }

    private static Vec placeOf(double frequency) {
        return new Vec(SignalLayout.FREQUENCY.placeOf(frequency), MIDDLE);
    }

    private void growGrass() {
        double height = Numbers.lerp(GRASS_HEIGHT, JAMMED_GRASS_HEIGHT, context.intensity(ModifierType.JAMMING));
        List<Double> points = new ArrayList<>();
        for (int blade = 0; blade <= GRASS_BLADES; blade++) {
            points.add(SignalLayout.FREQUENCY.placeOf(DialPair.MAX_FREQUENCY * blade / GRASS_BLADES));
            points.add(FLOOR - height * random.nextDouble() * random.nextDouble());
        }
        grass.getPoints().setAll(points);
    }
}
