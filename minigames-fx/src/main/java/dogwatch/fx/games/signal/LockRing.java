package dogwatch.fx.games.signal;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Arc;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** The ring that fills as the lock builds, round a lamp that is lit while it is building. */
final class LockRing {
    private static final Vec CENTRE = new Vec(620, 420);
    private static final Vec FIGURE = new Vec(0, 4);
    private static final Vec CAPTION = new Vec(0, 23);
    private static final double RADIUS = 48;
    private static final double STROKE = 10;
    private static final double STRAIGHT_UP = 90;
    private static final double LAMP_SECONDS = 0.35;
    private static final double RIPPLE_RADIUS = 90;

    private final BoardContext<?> context;
    private final Arc ring = new Arc(0, 0, RADIUS, RADIUS, STRAIGHT_UP, 0);
    private final ImageView lamp;
    private final Text figure;
    private final DampedValue brightness = new DampedValue(LAMP_SECONDS);

    LockRing(BoardContext<?> context) {
        this.context = context;
        Look look = context.look();
        ring.setFill(null);
        ring.setStrokeWidth(STROKE);
        ring.setStrokeLineCap(StrokeLineCap.BUTT);
        lamp = look.sprites().centred(SignalLayout.art("lock-lamp"));
        figure = InstrumentText.BIG_READOUT.centred(FIGURE, "", look.color(Tone.TEXT));
        Text caption = InstrumentText.ENGRAVED.centred(CAPTION, look.text("lock"), look.color(Tone.STEEL));
        context.pieces().add(SignalLayout.DISPLAYS, CENTRE, lamp, ring, figure, caption);
    }

    void draw(SignalView.Meter meter, double seconds) {
        Look look = context.look();
        double lit = brightness.follow(meter.green() ? 1 : 0, seconds);
        lamp.setOpacity(lit);
        ring.setLength(-DialPair.FULL_TURN * meter.lock());
        ring.setStroke(look.color(Tone.CAUTION).interpolate(look.color(Tone.GOOD), lit));
        figure.setText(look.text("percent", Texts.percent(meter.lock())));
    }

    void celebrate() {
        context.effects().ripple(CENTRE, RIPPLE_RADIUS, Tone.GOOD);
        context.effects().sparks(CENTRE, Tone.GOOD);
    }
}
