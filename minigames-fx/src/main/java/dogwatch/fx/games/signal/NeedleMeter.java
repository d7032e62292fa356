package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.DampedValue;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.signal.SignalView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/** The signal-strength meter with its needle. Its face dims under low power. */
final class NeedleMeter {
    private static final Vec PIVOT = new Vec(672, 322);
    private static final Vec CAPTION = new Vec(672, 288);
    private static final LinearScale SWING = new LinearScale(0, 1, -50, 50);
    private static final double GREEN_RADIUS = 100;
    private static final double GREEN_WIDTH = 14;
    private static final double STRAIGHT_UP = 90;
    private static final double SETTLE_SECONDS = 0.1;
    private static final Rectangle2D FACE = new Rectangle2D(562, 190, 220, 146);
    private static final double DEEPEST_BROWNOUT = 0.5;

    private final Entity needle;
    private final DampedValue strength = new DampedValue(SETTLE_SECONDS);

    NeedleMeter(BoardContext<?> context) {
        Look look = context.look();
        double from = SWING.placeOf(SignalView.Meter.GREEN_FROM);
        double to = SWING.placeOf(1);
        Arc green = new Arc(PIVOT.x(), PIVOT.y(), GREEN_RADIUS, GREEN_RADIUS, STRAIGHT_UP - to, to - from);
        green.setFill(null);
        green.setStroke(look.color(Tone.GOOD).darker());
        green.setStrokeWidth(GREEN_WIDTH);
        green.setStrokeLineCap(StrokeLineCap.BUTT);
        Rectangle brownout = Geometry.block(
                FACE, look.color(Tone.SHADOW, DEEPEST_BROWNOUT * context.intensity(ModifierType.LOW_POWER)));
        Text caption = InstrumentText.ENGRAVED.centred(CAPTION, look.text("meter"), look.color(Tone.PANEL));
        context.pieces().add(SignalLayout.DISPLAYS, green, caption, brownout);
        needle = context.pieces().add(SignalLayout.NEEDLES, PIVOT, needleSprite(look));
        context.pieces().add(SignalLayout.GLASS, PIVOT, SignalLayout.art("pivot"));
    }

    private static ImageView needleSprite(Look look) {
        ImageView sprite = look.sprites().centred(SignalLayout.art("meter-needle"));
        sprite.setY(-sprite.getFitHeight());
        return sprite;
    }

    void draw(SignalView.Meter meter, double seconds) {
        needle.setRotation(SWING.placeOf(strength.follow(meter.strength(), seconds)));
    }
}
