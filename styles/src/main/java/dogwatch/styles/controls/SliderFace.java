package dogwatch.styles.controls;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.controls.Control;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** A slider, or a gauge with a needle, over a numbered scale. */
final class SliderFace extends ControlFace {
    private static final double HEIGHT = 64;
    private static final double END_MARGIN = 20;
    private static final double SLOT_HEIGHT = 14;
    private static final double GRIP_WIDTH = 26;
    private static final double GRIP_HEIGHT = 38;
    private static final double NUMBER_WIDTH = 34;
    private static final double NUMBER_HEIGHT = 18;
    private static final List<Integer> NUMBER_STEPS = List.of(1, 2, 5, 10, 20, 25, 50, 100);

    private final Control.Slider control;
    private final double left;
    private final double length;
    private final double level;
    private final Node grip;
    private final int from;

    SliderFace(ControlPainter painter, Control.Slider control, Control.Slider before, Rectangle2D room) {
        this.control = control;
        from = before.value();
        Rectangle2D place = ControlPainter.around(
                ControlPainter.middleOf(room),
                room.getWidth(),
                Math.min(room.getHeight(), ControlPainter.LABEL_HEIGHT + HEIGHT));
        double labelHeight = Math.max(0, place.getHeight() - HEIGHT);
        left = place.getMinX() + END_MARGIN;
        length = place.getWidth() - 2 * END_MARGIN;
        level = place.getMinY() + labelHeight + GRIP_HEIGHT / 2 + 2;
        draw(
                painter.label(control.label(), ControlPainter.top(place, labelHeight)),
                painter.well(stretch(control.least(), control.most(), SLOT_HEIGHT)));
        Control.Slider.Band band = control.band();
        if (band != null) {
            Rectangle marked = ControlPainter.rounded(
                    stretch(band.from(), band.to(), 2 * SLOT_HEIGHT),
                    painter.look().color(Tone.GOOD, 0.35));
            marked.setStroke(painter.color(Tone.GOOD));
            marked.setStrokeWidth(2);
            draw(marked);
        }
        drawNumbers(painter);
        grip = control.gauge() ? needle(painter) : grip(painter);
        draw(grip);
        if (!control.gauge()) {
            targets()
                    .add(new Target(
                            0, control.value() == control.most() ? control.least() : control.value() + 1, place));
        }
    }

    private Rectangle2D stretch(int first, int last, double height) {
        return new Rectangle2D(xOf(first) - Boxes.GAP, level - height / 2, xOf(last) - xOf(first) + Boxes.WIDE, height);
    }

    private void drawNumbers(ControlPainter painter) {
        double apart = length / (control.most() - control.least());
        int every = NUMBER_STEPS.stream()
                .filter(step -> step * apart >= NUMBER_WIDTH * (control.most() < 100 ? 0.7 : 1))
                .findFirst()
                .orElse(control.most() - control.least());
        for (int value = control.least(); value <= control.most(); value += every) {
            Point2D below = new Point2D(xOf(value), level + (GRIP_HEIGHT + NUMBER_HEIGHT) / 2 + Boxes.TIGHT);
            draw(
                    new Circle(xOf(value), level, 2, painter.color(Tone.MUTED)),
                    painter.words(
                            Integer.toString(value),
                            ControlPainter.around(below, NUMBER_WIDTH, NUMBER_HEIGHT),
                            ControlPainter.SMALLEST_TEXT + 1,
                            painter.color(value == control.value() ? Tone.CAUTION : Tone.TEXT)));
        }
    }

    private Node grip(ControlPainter painter) {
        double x = xOf(control.value());
        return new Group(
                painter.raised(
                        ControlPainter.around(new Point2D(x, level), GRIP_WIDTH, GRIP_HEIGHT),
                        painter.color(Tone.CAUTION)),
                ControlPainter.line(
                        x, level - Boxes.GAP, x, level + Boxes.GAP, painter.color(Tone.GROUND), Boxes.TIGHT));
    }

    private Node needle(ControlPainter painter) {
        double x = xOf(control.value());
        return new Group(
                ControlPainter.line(
                        x, level - SLOT_HEIGHT, x, level + SLOT_HEIGHT, painter.color(Tone.TEXT), Boxes.TIGHT),
                new Circle(x, level - SLOT_HEIGHT, Boxes.TIGHT + 1, painter.color(Tone.TEXT)));
    }

    private double xOf(int value) {
        return left + length * (value - control.least()) / (control.most() - control.least());
    }

    @Override
    void ease(double progress) {
        grip.setTranslateX((xOf(from) - xOf(control.value())) * (1 - Ease.out(progress)));
    }

    @Override
    OptionalInt stepped(int by) {
        return OptionalInt.of(control.value() + by);
    }

    @Override
    OptionalInt draggedTo(Point2D point) {
        return OptionalInt.of((int) Math.round(
                Numbers.lerp(control.least(), control.most(), Numbers.clamp((point.getX() - left) / length, 0, 1))));
    }

    @Override
    Optional<Point2D> pointFor(int value) {
        return Optional.of(new Point2D(xOf(value), level));
    }
}
