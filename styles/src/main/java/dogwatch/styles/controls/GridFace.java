package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Marking;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;

/** Squares with their ducts and markings. One that can be pressed has a frame. */
final class GridFace extends ControlFace {
    private static final double LARGEST_SQUARE = 104;
    private static final double HEADING = 22;
    private static final double DUCT_SHARE = 0.56;
    private static final double MARK_SHARE = 0.86;
    private static final double TEXT_SHARE = 0.5;
    private static final double LIT_SHARE = 0.42;

    private final ControlPainter painter;
    private final Control.Grid control;
    private final Rectangle2D place;
    private final int rows;

    GridFace(ControlPainter painter, Control.Grid control, Rectangle2D room) {
        this.painter = painter;
        this.control = control;
        rows = control.squares().size() / control.columns();
        double heading = control.lettered() ? HEADING : 0;
        double side = Math.floor(Math.min(
                LARGEST_SQUARE,
                Math.min((room.getWidth() - heading) / control.columns(), (room.getHeight() - heading) / rows)));
        place = ControlPainter.around(
                ControlPainter.middleOf(room).add(heading / 2, heading / 2), side * control.columns(), side * rows);
        draw(painter.well(ControlPainter.inset(place, -2)));
        for (int index = 0; index < control.squares().size(); index++) {
            drawSquare(control.squares().get(index), squareAt(index));
        }
        if (control.lettered()) {
            drawHeadings();
        }
        control.values().forEach(index -> targets().add(new Target(index, index, squareAt(index))));
    }

    private Rectangle2D squareAt(int index) {
        return ControlPainter.cell(place, control.columns(), rows, index);
    }

    private void drawHeadings() {
        for (int column = 0; column < control.columns(); column++) {
            drawHeading(
                    String.valueOf((char) ('A' + column)),
                    ControlPainter.middleOf(squareAt(column)).getX(),
                    place.getMinY() - HEADING / 2 - 1);
        }
        for (int row = 0; row < rows; row++) {
            drawHeading(
                    Integer.toString(row + 1),
                    place.getMinX() - HEADING / 2 - 2,
                    ControlPainter.middleOf(squareAt(row * control.columns())).getY());
        }
    }

    private void drawHeading(String name, double x, double y) {
        draw(painter.words(
                name,
                ControlPainter.around(new Point2D(x, y), HEADING, HEADING),
                ControlPainter.LABEL_TEXT,
                painter.color(Tone.TEXT)));
    }

    private void drawSquare(Control.Grid.Square square, Rectangle2D cell) {
        Color floor = switch (square.floor()) {
            case DARK -> painter.color(Tone.GROUND);
            case SOLID -> painter.color(Tone.RAISED);
            case OPEN -> painter.color(Tone.LINE);
            case LIT -> painter.color(Tone.LINE).interpolate(painter.color(Tone.INFO), LIT_SHARE);
        };
        Rectangle tile = ControlPainter.rounded(
                ControlPainter.inset(cell, 1), square.links().isEmpty() ? floor : painter.color(Tone.PANEL));
        tile.setStroke(painter.color(Tone.PANEL));
        draw(tile);
        // The wider pass leaves a bright wall on each side of the duct.
        drawDuct(
                square,
                cell,
                cell.getWidth() * DUCT_SHARE + Boxes.TIGHT,
                painter.color(square.floor() == Control.Grid.Floor.LIT ? Tone.INFO : Tone.MUTED));
        drawDuct(square, cell, cell.getWidth() * DUCT_SHARE, floor);
        if (!square.marking().equals(Marking.BLANK)) {
            double side = cell.getWidth() * MARK_SHARE;
            draw(painter.marking(
                    square.marking(),
                    ControlPainter.around(ControlPainter.middleOf(cell), side, side),
                    Math.max(ControlPainter.LABEL_TEXT, Math.floor(TEXT_SHARE * side))));
        }
        if (square.pressable()) {
            Rectangle frame = ControlPainter.rounded(ControlPainter.inset(cell, 2), Color.TRANSPARENT);
            frame.setStroke(painter.look().color(Tone.MUTED, 0.6));
            draw(frame);
        }
    }

    private void drawDuct(Control.Grid.Square square, Rectangle2D cell, double width, Color color) {
        Point2D middle = ControlPainter.middleOf(cell);
        double half = cell.getWidth() / 2;
        for (Control.Grid.Edge edge : square.links()) {
            Point2D end = switch (edge) {
                case TOP -> middle.add(0, -half);
                case RIGHT -> middle.add(half, 0);
                case BOTTOM -> middle.add(0, half);
                case LEFT -> middle.add(-half, 0);
            };
            Line run = ControlPainter.line(middle.getX(), middle.getY(), end.getX(), end.getY(), color, width);
            run.setStrokeLineCap(StrokeLineCap.BUTT);
            draw(run);
        }
        if (!square.links().isEmpty()) {
            draw(new Circle(middle.getX(), middle.getY(), width / 2, color));
        }
    }

    @Override
    OptionalInt steered(int right, int down) {
        Integer walker = control.walker();
        if (walker == null) {
            return OptionalInt.empty();
        }
        int column = walker % control.columns() + right;
        return OptionalInt.of(
                column < 0 || column >= control.columns() ? -1 : walker + right + down * control.columns());
    }
}
