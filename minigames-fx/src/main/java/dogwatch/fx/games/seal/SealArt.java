package dogwatch.fx.games.seal;

import com.almasb.fxgl.entity.Entity;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView.Size;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.text.Texts;
import javafx.geometry.VPos;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Shape;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The game's sprites, and the small shapes that its parts share. */
final class SealArt {
    static final double FULL_TURN = 360;
    private static final double TWELVE_O_CLOCK = 90;

    private SealArt() {}

    static Art named(String name) {
        return Art.of(SealArt.class, name);
    }

    static Tone tone(Size size) {
        return switch (size) {
            case MINOR -> Tone.CAUTION;
            case MAJOR, HOLLOW -> Tone.DANGER;
            case UNLIT -> Tone.MUTED;
        };
    }

    static Art hole(Size size) {
        return named(Keys.of(size)).tinted(tone(size));
    }

    static Art patch(Size size) {
        return named(size == Size.MAJOR ? "patch-major" : "patch-minor");
    }

    /** Requests the sprites that first appear in mid-match, so that they are baked by then. */
    static void warmUp(Look look) {
        for (Size size : Size.values()) {
            look.sprite(hole(size));
            look.sprite(patch(size));
        }
        look.sprite(named("heat"));
        look.sprite(named("stamp"));
    }

    static Circle ring(double radius, Color colour, double width) {
        return outlined(new Circle(radius), colour, width);
    }

    /** Returns an arc that starts at the top. A negative length runs clockwise. */
    static Arc arc(double radius, Color colour, double width) {
        return outlined(new Arc(0, 0, radius, radius, TWELVE_O_CLOCK, 0), colour, width);
    }

    static <S extends Shape> S outlined(S shape, Color colour, double width) {
        shape.setFill(null);
        shape.setStroke(colour);
        shape.setStrokeWidth(width);
        shape.setStrokeLineCap(StrokeLineCap.BUTT);
        return shape;
    }

    static Text text(Font font, Color colour) {
        Text text = new Text();
        text.setFont(font);
        text.setFill(colour);
        text.setTextOrigin(VPos.CENTER);
        return text;
    }

    static void centre(Text text, String words) {
        text.setText(words);
        text.setX(-text.getLayoutBounds().getWidth() / 2);
    }

    static Vec polar(double radius, double radians) {
        return new Vec(Math.cos(radians), Math.sin(radians)).times(radius);
    }

    static void move(Entity piece, Vec at) {
        piece.setPosition(at.x(), at.y());
    }

    /** Formats the air lost each second, such as "-1.2". */
    static String drain(double perSecond) {
        return "-" + Texts.decimal(perSecond);
    }
}
