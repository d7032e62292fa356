package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A button on a betting board. With arrows it is a dial, whose left and right ends step its value. */
public final class BetButton extends Group {
    private static final double ARROW = 9;
    private static final double ARROW_INSET = 20;
    private static final double CAPTION_RISE = 12;
    private static final double VALUE_DROP = 20;
    private static final double WORDS_DROP = 7;
    private static final double FOCUS_STROKE = 4;
    private static final double EDGE = 2;

    private final Look look;
    private final Rectangle plate;
    private final Text caption;
    private final Text value;
    private final Tone tone;

    public BetButton(Look look, Rectangle2D area, Tone tone) {
        this.look = look;
        this.tone = tone;
        plate = Geometry.rounded(Geometry.block(area));
        caption = InstrumentText.ENGRAVED.centred(middle().plus(new Vec(0, -CAPTION_RISE)), "", look.color(Tone.STEEL));
        value = InstrumentText.ADVICE.centred(middle(), "", look.color(tone));
        getChildren().addAll(plate, caption, value);
    }

    public BetButton withArrows() {
        for (int way : List.of(-1, 1)) {
            double x = middle().x() + way * (plate.getWidth() / 2 - ARROW_INSET);
            double y = middle().y() + VALUE_DROP - WORDS_DROP;
            Polygon arrow =
                    new Polygon(x - ARROW, y + way * ARROW / 2, x + ARROW, y + way * ARROW / 2, x, y - way * ARROW);
            arrow.setFill(look.color(tone));
            getChildren().add(arrow);
        }
        return this;
    }

    public Vec middle() {
        return new Vec(plate.getX() + plate.getWidth() / 2, plate.getY() + plate.getHeight() / 2);
    }

    /** Sets the button's caption, which may be empty, its main text and whether it has the focus. */
    public void show(String above, String words, boolean focused) {
        caption.setText(above);
        value.setText(words);
        value.setY(middle().y() + (above.isEmpty() ? WORDS_DROP : VALUE_DROP));
        plate.setFill(look.color(focused ? Tone.RAISED : Tone.PANEL));
        plate.setStroke(look.color(focused ? Tone.TEXT : Tone.LINE));
        plate.setStrokeWidth(focused ? FOCUS_STROKE : EDGE);
    }

    public boolean under(Vec point) {
        return isVisible() && plate.contains(point.x(), point.y());
    }

    /** Returns the step that a click at the point gives a dial: -1 on its left half and 1 on its right. */
    public int wayAt(Vec point) {
        return point.x() < middle().x() ? -1 : 1;
    }
}
