package dogwatch.styles.controls;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Marking;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Circle;
import javafx.scene.transform.Rotate;

/** A knob under its label, with its positions marked in an arc around it. */
final class DialFace extends ControlFace {
    private static final double LARGEST_RADIUS = 58;
    private static final double MARK_SIZE = 30;
    private static final double WIDEST_SWEEP = 270;
    private static final double WIDEST_STEP = 60;
    private static final double POINTER_WIDTH = 6;
    private static final int RIDGES = 16;

    private final Control.Dial control;
    private final Point2D middle;
    private final double reach;
    private final double step;
    private final Rotate turn;
    private final int from;

    DialFace(ControlPainter painter, Control.Dial control, Control.Dial before, Rectangle2D room) {
        this.control = control;
        from = before.position();
        double labelHeight =
                control.label().equals(Marking.BLANK) ? 0 : Math.min(ControlPainter.LABEL_HEIGHT, room.getHeight() / 4);
        double side = Math.min(
                2 * (LARGEST_RADIUS + MARK_SIZE + Boxes.TIGHT),
                Math.min(room.getWidth(), room.getHeight() - labelHeight));
        Rectangle2D place = ControlPainter.around(ControlPainter.middleOf(room), room.getWidth(), side + labelHeight);
        middle = ControlPainter.middleOf(ControlPainter.below(place, labelHeight));
        reach = (side - MARK_SIZE) / 2;
        step = Math.min(
                WIDEST_STEP, WIDEST_SWEEP / Math.max(1, control.positions().size() - 1));
        turn = new Rotate(0, middle.getX(), middle.getY());
        draw(
                painter.label(control.label(), ControlPainter.top(place, labelHeight)),
                knob(painter, reach - MARK_SIZE / 2 - Boxes.TIGHT));
        for (int index = 0; index < control.positions().size(); index++) {
            drawPosition(painter, index);
        }
        targets()
                .add(new Target(
                        0, (control.position() + 1) % control.positions().size(), place));
    }

    private Node knob(ControlPainter painter, double radius) {
        Circle rim = new Circle(middle.getX(), middle.getY(), radius, painter.color(Tone.GROUND));
        rim.setStroke(painter.color(Tone.MUTED));
        Group turning = new Group();
        for (int ridge = 0; ridge < RIDGES; ridge++) {
            Point2D at = towards(360.0 * ridge / RIDGES, radius - Boxes.TIGHT);
            turning.getChildren().add(new Circle(at.getX(), at.getY(), 2, painter.color(Tone.LINE)));
        }
        turning.getChildren()
                .add(ControlPainter.line(
                        middle.getX(),
                        middle.getY(),
                        middle.getX(),
                        middle.getY() - radius + POINTER_WIDTH,
                        painter.color(Tone.CAUTION),
                        POINTER_WIDTH));
        turning.getTransforms().add(turn);
        return new Group(
                rim,
                new Circle(
                        middle.getX(),
                        middle.getY(),
                        Math.max(0, radius - Boxes.GAP),
                        painter.shaded(painter.color(Tone.LINE))),
                turning);
    }

    private void drawPosition(ControlPainter painter, int index) {
        Point2D at = towards(angleOf(index), reach);
        Marking mark = control.positions().get(index);
        Rectangle2D place = ControlPainter.around(at, MARK_SIZE, MARK_SIZE);
        if (index == control.position()) {
            draw(
                    new Circle(at.getX(), at.getY(), MARK_SIZE / 2, painter.color(Tone.CAUTION)),
                    painter.marking(mark, place, ControlPainter.LABEL_TEXT, painter.color(Tone.GROUND)));
        } else {
            draw(painter.marking(mark, place, ControlPainter.LABEL_TEXT));
        }
    }

    /** Returns a position's angle in degrees, clockwise from straight up. */
    private double angleOf(double position) {
        return (position - (control.positions().size() - 1) / 2.0) * step;
    }

    private Point2D towards(double degrees, double distance) {
        return middle.add(distance * Math.sin(Math.toRadians(degrees)), -distance * Math.cos(Math.toRadians(degrees)));
    }

    @Override
    void ease(double progress) {
        turn.setAngle(angleOf(Numbers.lerp(from, control.position(), Ease.snap(progress))));
    }

    @Override
    OptionalInt stepped(int by) {
        return OptionalInt.of(control.position() + by);
    }

    @Override
    OptionalInt draggedTo(Point2D point) {
        double degrees = Math.toDegrees(Math.atan2(point.getX() - middle.getX(), middle.getY() - point.getY()));
        return OptionalInt.of((int) Numbers.clamp(
                Math.rint((degrees - angleOf(0)) / step), 0, control.positions().size() - 1));
    }

    @Override
    Optional<Point2D> pointFor(int value) {
        return Optional.of(towards(angleOf(value), reach));
    }
}
