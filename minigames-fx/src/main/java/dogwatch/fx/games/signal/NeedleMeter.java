package dogwatch.fx.games.signal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.Damped;
import dogwatch.fx.instruments.Drafting;
import dogwatch.fx.instruments.Lettering;
import dogwatch.fx.instruments.Scale;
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

/** The moving-coil signal meter. Its lamp browns out under low power. */
final class NeedleMeter {
    private static final Vec PIVOT = new Vec(672, 322);
    private static final Vec CAPTION = new Vec(672, 288);
    private static final Scale SWING = new Scale(0, 1, -50, 50);
    private static final double GREEN_RADIUS = 100;
    private static final double GREEN_WIDTH = 14;
    private static final double STRAIGHT_UP = 90;
    private static final double SETTLE_SECONDS = 0.1;
    private static final Rectangle2D FACE = new Rectangle2D(562, 190, 220, 146);
    private static final double DEEPEST_BROWNOUT = 0.5;

    private final Entity needle;
    private final Damped strength = new Damped(SETTLE_SECONDS);

    NeedleMeter(BoardContext<?> context) {
        Look look = context.look();
        double from = SWING.placeOf(SignalView.Meter.GREEN_FROM);
        double to = SWING.placeOf(1);
        Arc green = new Arc(PIVOT.x(), PIVOT.y(), GREEN_RADIUS, GREEN_RADIUS, STRAIGHT_UP - to, to - from);
        green.setFill(null);
        green.setStroke(look.color(Tone.GOOD).darker());
        green.setStrokeWidth(GREEN_WIDTH);
        green.setStrokeLineCap(StrokeLineCap.BUTT);
        Rectangle brownout = Drafting.block(
                FACE, look.color(Tone.SHADOW, DEEPEST_BROWNOUT * context.intensity(ModifierType.LOW_POWER)));
        Text caption = Lettering.ENGRAVED.centred(CAPTION, look.text("meter"), look.color(Tone.PANEL));
        context.pieces().add(Receiver.DISPLAYS, green, caption, brownout);
        needle = context.pieces().add(Receiver.NEEDLES, PIVOT, needleSprite(look));
        context.pieces().add(Receiver.GLASS, PIVOT, Receiver.art("pivot"));
    }

    private static ImageView needleSprite(Look look) {
        ImageView sprite = look.sprites().centred(Receiver.art("meter-needle"));
        sprite.setY(-sprite.getFitHeight());
        return sprite;
    }

    void draw(SignalView.Meter meter, double seconds) {
        needle.setRotation(SWING.placeOf(strength.follow(meter.strength(), seconds)));
    }
}
