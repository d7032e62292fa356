package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javafx.scene.paint.Color;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.shape.StrokeLineJoin;
import javafx.scene.text.Text;

/** The oscilloscope: the incoming wave as a broad ribbon, the player's as a fine line, and a line of advice. */
final class WaveScope {
    private static final Vec CENTRE = new Vec(286, 330);
    private static final double WIDTH = 464;
    private static final double AMPLITUDE = 76;
    private static final int SAMPLES = 72;
    private static final double FEWEST_CYCLES = 1.25;
    private static final double MOST_CYCLES = 3.75;

    private static final double RIBBON_WIDTH = 14;
    private static final double RIBBON_OPACITY = 0.3;
    private static final double TRACE_WIDTH = 2;
    private static final double OWN_WIDTH = 3.5;

    /** The height of the noise on the incoming wave when far off tune. A full glitch adds {@code GLITCH_HEIGHT}. */
    private static final double STATIC_HEIGHT = 7;

    private static final double GLITCH_HEIGHT = 12;
    private static final double STATIC_SECONDS = 0.07;
    private static final double SWEEP_SECONDS = 2.4;
    private static final double TINT_SECONDS = 0.35;

    private static final Vec INCOMING_LEGEND = new Vec(92, 219);
    private static final Vec OWN_LEGEND = new Vec(478, 219);
    private static final Vec ADVICE_LINE = new Vec(286, 460);

    private final Look look;
    private final Polyline ribbon = beam(RIBBON_WIDTH);
    private final Polyline trace = beam(TRACE_WIDTH);
    private final Polyline own = beam(OWN_WIDTH);
    private final Entity spot;
    private final Text words;
    private final DampedValue greenness = new DampedValue(TINT_SECONDS);
    private final double glitchHeight;
    private final double[] noise = new double[SAMPLES + 1];
    private final Random random = new Random();
    private double noiseAge = STATIC_SECONDS;
    private double clock;

    WaveScope(BoardContext<?> context) {
        look = context.look();
        glitchHeight = GLITCH_HEIGHT * context.intensity(ModifierType.GLITCH);
        words = InstrumentText.ADVICE.centred(ADVICE_LINE, "", look.color(Tone.TEXT));
        words.setId("advice");
        context.pieces()
                .add(
                        SignalLayout.DISPLAYS,
                        InstrumentText.ENGRAVED.from(
                                INCOMING_LEGEND, look.text("incoming"), look.color(SignalLayout.INCOMING)),
                        InstrumentText.ENGRAVED.upTo(OWN_LEGEND, look.text("yours"), look.color(SignalLayout.OWN)),
                        words);
        context.pieces().add(SignalLayout.DISPLAYS, CENTRE, ribbon, trace, own);
        spot = context.pieces().add(SignalLayout.NEEDLES, CENTRE, SignalLayout.art("spot"));
    }

    private static Polyline beam(double width) {
        Polyline beam = new Polyline();
        beam.setStrokeWidth(width);
        beam.setStrokeLineJoin(StrokeLineJoin.BEVEL);
        beam.setStrokeLineCap(StrokeLineCap.ROUND);
        return beam;
    }

    void draw(SignalView view, TuningAdvice advice, double seconds) {
        stir(look.reducedMotion() ? 0 : seconds);
        double roughness = STATIC_HEIGHT * (1 - view.meter().strength()) + glitchHeight;
        ribbon.getPoints().setAll(wave(view.trace(), 0));
        trace.getPoints().setAll(wave(view.trace(), roughness));
        own.getPoints().setAll(wave(view.dials(), 0));

        double green = greenness.follow(view.meter().green() ? 1 : 0, seconds);
        Color incoming = look.color(SignalLayout.INCOMING).interpolate(look.color(Tone.GOOD), green);
        ribbon.setStroke(incoming.deriveColor(0, 1, 1, RIBBON_OPACITY));
        trace.setStroke(incoming);
        own.setStroke(look.color(SignalLayout.OWN).interpolate(look.color(Tone.TEXT), green));

        double along = clock / SWEEP_SECONDS % 1 - 0.5;
        spot.setVisible(!look.reducedMotion());
        spot.setPosition(CENTRE.x() + along * WIDTH, CENTRE.y() + heightAt(view.dials(), along));
        words.setText(look.texts().name("advice", advice));
        words.setFill(look.color(advice == TuningAdvice.HOLD ? Tone.GOOD : Tone.TEXT));
    }

    private void stir(double seconds) {
        clock += seconds;
        noiseAge += seconds;
        if (noiseAge >= STATIC_SECONDS) {
            noiseAge = 0;
            Arrays.setAll(noise, sample -> random.nextDouble(-1, 1));
        }
    }

    private List<Double> wave(DialPair dialPair, double roughness) {
        List<Double> points = new ArrayList<>();
        for (int sample = 0; sample <= SAMPLES; sample++) {
            double along = (double) sample / SAMPLES - 0.5;
            points.add(along * WIDTH);
            points.add(heightAt(dialPair, along) + roughness * noise[sample]);
        }
        return points;
    }

    /**
     * Returns a wave's height. Waves are anchored at the centre, so a wrong frequency does not hide the phase there.
     */
    private static double heightAt(DialPair dialPair, double along) {
        double cycles = Numbers.lerp(FEWEST_CYCLES, MOST_CYCLES, dialPair.frequency() / DialPair.MAX_FREQUENCY);
        return AMPLITUDE * Math.sin(2 * Math.PI * cycles * along - Math.toRadians(dialPair.phase()));
    }
}
