package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.List;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;

/** Squares with their ducts and markings. A plain square that can be pressed has a frame, and the walker carries a lamp. */
final class GridFace extends ControlFace {
    private static final double LARGEST_SQUARE = 104;
    private static final double HEADING = 22;
    private static final double DUCT_SHARE = 0.56;
    private static final double MARK_SHARE = 0.86;
    private static final double TEXT_SHARE = 0.5;
    private static final double LIT_SHARE = 0.42;
    private static final double DUCT_MARK_SHARE = 0.42;
    private static final double FITTING_SHARE = 0.33;
    private static final double BADGE_RADIUS = 11;
    private static final double RIVET_INSET = 8;
    private static final double LAMP_REACH = 2.4;
    private static final double LAMP_OPACITY = 0.3;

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
        Integer walker = control.walker();
        if (walker != null) {
            drawLamp(squareAt(walker));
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
        boolean duct = !square.links().isEmpty();
        Rectangle tile =
                ControlPainter.rounded(ControlPainter.inset(cell, 1), duct ? painter.color(Tone.PANEL) : floor);
        tile.setStroke(painter.color(square.floor() == Control.Grid.Floor.DARK ? Tone.RAISED : Tone.PANEL));
        draw(tile);
        boolean blank = square.marking().equals(Marking.BLANK);
        if (!duct && blank && square.floor() == Control.Grid.Floor.SOLID) {
            drawPlating(ControlPainter.inset(cell, RIVET_INSET));
        }
        // The wider pass leaves a bright wall on each side of the duct.
        drawDuct(
                square,
                cell,
                cell.getWidth() * DUCT_SHARE + Boxes.TIGHT,
                painter.color(square.floor() == Control.Grid.Floor.LIT ? Tone.INFO : Tone.MUTED));
        drawDuct(square, cell, cell.getWidth() * DUCT_SHARE, floor);
        square.links().forEach(edge -> drawSeam(cell, edge));
        if (duct && square.marking().symbol() != Symbol.NONE) {
            drawInDuct(square.marking(), cell, square.floor() == Control.Grid.Floor.LIT);
        } else if (!blank) {
            double side = cell.getWidth() * MARK_SHARE;
            draw(painter.marking(
                    square.marking(),
                    ControlPainter.around(ControlPainter.middleOf(cell), side, side),
                    Math.max(ControlPainter.LABEL_TEXT, Math.floor(TEXT_SHARE * side))));
        }
        if (square.pressable() && !duct) {
            Rectangle frame = ControlPainter.rounded(ControlPainter.inset(cell, 2), Color.TRANSPARENT);
            frame.setStroke(painter.look().color(Tone.MUTED, 0.6));
            draw(frame);
        }
    }

    private void drawLamp(Rectangle2D cell) {
        Point2D middle = ControlPainter.middleOf(cell);
        draw(ControlPainter.rounded(
                place,
                new RadialGradient(
                        0,
                        0,
                        middle.getX(),
                        middle.getY(),
                        LAMP_REACH * cell.getWidth(),
                        false,
                        CycleMethod.NO_CYCLE,
                        new Stop(0, painter.look().color(Tone.CAUTION, LAMP_OPACITY)),
                        new Stop(1, painter.look().color(Tone.CAUTION, 0)))));
    }

    private void drawPlating(Rectangle2D plate) {
        for (double x : List.of(plate.getMinX(), plate.getMaxX())) {
            for (double y : List.of(plate.getMinY(), plate.getMaxY())) {
                draw(new Circle(x, y, 2, painter.look().color(Tone.MUTED, 0.5)));
            }
        }
    }

    /** Draws the joint where a duct meets the next square's, so that squares can be counted along it. */
    private void drawSeam(Rectangle2D cell, Control.Grid.Edge edge) {
        Point2D outwards = outwards(edge);
        Point2D middle = ControlPainter.middleOf(cell).add(outwards.multiply(cell.getWidth() / 2 - 1));
        Point2D across = new Point2D(outwards.getY(), outwards.getX()).multiply(cell.getWidth() * DUCT_SHARE / 2);
        Point2D from = middle.subtract(across);
        Point2D to = middle.add(across);
        draw(ControlPainter.line(
                from.getX(), from.getY(), to.getX(), to.getY(), painter.look().color(Tone.MUTED, 0.22), 2));
    }

    /** A coloured symbol stands on a disc across the duct, with its few letters in a badge. A grey one is painted on the floor. */
    private void drawInDuct(Marking marking, Rectangle2D cell, boolean lit) {
        Point2D middle = ControlPainter.middleOf(cell);
        Color color = painter.color(lit && marking.ink() == Ink.MUTED ? Ink.PLAIN : marking.ink());
        double radius = cell.getWidth() * FITTING_SHARE;
        if (marking.ink() != Ink.MUTED) {
            Circle disc = new Circle(middle.getX(), middle.getY(), radius, painter.color(Tone.GROUND));
            disc.setStroke(color);
            disc.setStrokeWidth(2);
            draw(disc);
        }
        draw(painter.symbol(marking.symbol(), color, middle.getX(), middle.getY(), cell.getWidth() * DUCT_MARK_SHARE));
        if (!marking.words().equals(Marking.NO_WORDS)) {
            Point2D corner = new Point2D(cell.getMaxX() - BADGE_RADIUS - 1, cell.getMinY() + BADGE_RADIUS + 1);
            draw(
                    new Circle(corner.getX(), corner.getY(), BADGE_RADIUS, color),
                    painter.words(
                            painter.look().texts().get(marking.words()),
                            ControlPainter.around(corner, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS),
                            ControlPainter.LABEL_TEXT,
                            painter.color(Tone.GROUND)));
        }
    }

    private static Point2D outwards(Control.Grid.Edge edge) {
        return switch (edge) {
            case TOP -> new Point2D(0, -1);
            case RIGHT -> new Point2D(1, 0);
            case BOTTOM -> new Point2D(0, 1);
            case LEFT -> new Point2D(-1, 0);
        };
    }

    private void drawDuct(Control.Grid.Square square, Rectangle2D cell, double width, Color color) {
        Point2D middle = ControlPainter.middleOf(cell);
        for (Control.Grid.Edge edge : square.links()) {
            Point2D end = middle.add(outwards(edge).multiply(cell.getWidth() / 2));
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
