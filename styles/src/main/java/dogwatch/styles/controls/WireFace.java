package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.List;
import java.util.function.Supplier;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.CubicCurve;
import javafx.scene.shape.QuadCurve;
import javafx.scene.shape.Shape;

/** A wire that sags between two marked terminals, or hangs in two frayed halves. */
final class WireFace extends ControlFace {
    private static final double TALLEST = 64;
    private static final double TERMINAL = 19;
    private static final double THICKNESS = 9;
    private static final double WORDS_SHARE = 0.3;
    private static final double NUMBER_WIDTH = 22;
    private static final double SAG = 14;
    private static final double GAP = 14;

    private final ControlPainter painter;
    private final Color color;

    WireFace(ControlPainter painter, Control.Wire control, Rectangle2D room) {
        this.painter = painter;
        color = painter.color(control.terminal().ink());
        Rectangle2D place = ControlPainter.around(
                ControlPainter.middleOf(room), room.getWidth(), Math.min(TALLEST, room.getHeight()));
        String words = painter.look().texts().get(control.terminal().words());
        double wordsWidth =
                words.length() > 2 ? WORDS_SHARE * place.getWidth() : Math.min(words.length(), 1) * NUMBER_WIDTH;
        double y = ControlPainter.middleOf(place).getY();
        double left = place.getMinX() + wordsWidth + TERMINAL + 2;
        double right = place.getMaxX() - TERMINAL - Boxes.TIGHT;
        double middle = (left + right) / 2;
        draw(painter.words(
                words,
                new Rectangle2D(place.getMinX(), place.getMinY(), wordsWidth, place.getHeight()),
                ControlPainter.LABEL_TEXT,
                painter.color(Tone.TEXT)));
        if (control.cut()) {
            drawHalf(left, middle - GAP, y, -SAG);
            drawHalf(right, middle + GAP, y, SAG);
        } else {
            drawCable(() -> new CubicCurve(left, y, middle, y - 2 * SAG, middle, y + 2 * SAG, right, y));
        }
        for (double x : List.of(left, right)) {
            Circle terminal = new Circle(x, y, TERMINAL, painter.shaded(color));
            terminal.setStroke(painter.color(Tone.GROUND));
            terminal.setStrokeWidth(2);
            draw(terminal, painter.symbol(control.terminal().symbol(), painter.color(Tone.GROUND), x, y, TERMINAL + 2));
        }
        control.values().forEach(value -> targets().add(new Target(0, value, place)));
    }

    private void drawHalf(double from, double end, double y, double bend) {
        double towards = Math.signum(end - from) * Boxes.GAP;
        for (int strand = -1; strand <= 1; strand++) {
            draw(ControlPainter.line(
                    end,
                    y + bend,
                    end + towards,
                    y + bend + (strand + Math.signum(bend)) * Boxes.TIGHT,
                    painter.color(Tone.EMBER),
                    2));
        }
        drawCable(() -> new QuadCurve(from, y, (from + end) / 2, y, end, y + bend));
    }

    private void drawCable(Supplier<Shape> course) {
        stroke(course.get(), painter.color(Tone.GROUND), THICKNESS + 2, Boxes.TIGHT - 1);
        stroke(course.get(), color, THICKNESS, 0);
        stroke(course.get(), color.interpolate(painter.color(Tone.TEXT), 0.5), 2, -2);
    }

    private void stroke(Shape course, Color paint, double width, double lower) {
        course.setFill(null);
        course.setStroke(paint);
        course.setStrokeWidth(width);
        course.setTranslateY(lower);
        draw(course);
    }
}
