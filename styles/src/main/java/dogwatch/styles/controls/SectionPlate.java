package dogwatch.styles.controls;

import dogwatch.sim.contract.Message;
import dogwatch.sim.controls.Ink;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Section;
import dogwatch.sim.controls.Symbol;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.Stop;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** The metal plate behind a section's controls, with its title and, once it is done, a tick. */
final class SectionPlate extends Group {
    static final double TITLE_HEIGHT = 30;

    private static final double SCREW = 3;
    private static final double TITLE_TEXT = 16;

    SectionPlate(ControlPainter painter, Message title, Section.State state, Rectangle2D place) {
        boolean done = state == Section.State.DONE;
        boolean waiting = state == Section.State.WAITING;
        Rectangle plate = ControlPainter.rounded(
                place,
                new LinearGradient(
                        0,
                        0,
                        0,
                        1,
                        true,
                        CycleMethod.NO_CYCLE,
                        new Stop(
                                0, painter.color(Tone.RAISED).interpolate(painter.color(Tone.LINE), waiting ? 0 : 0.7)),
                        new Stop(1, painter.color(waiting ? Tone.PANEL : Tone.RAISED))));
        plate.setStroke(done ? painter.color(Tone.GOOD) : painter.look().color(Tone.MUTED, 0.55));
        plate.setStrokeWidth(done ? 2 : 1);
        getChildren().add(plate);
        if (!title.equals(Marking.NO_WORDS)) {
            for (double x : List.of(place.getMinX() + ControlPainter.CORNER, place.getMaxX() - ControlPainter.CORNER)) {
                Circle screw = new Circle(x, place.getMinY() + ControlPainter.CORNER, SCREW, painter.color(Tone.MUTED));
                screw.setStroke(painter.color(Tone.GROUND));
                getChildren().add(screw);
            }
            Point2D middle = ControlPainter.middleOf(ControlPainter.top(place, TITLE_HEIGHT + Boxes.TIGHT));
            getChildren()
                    .add(painter.marking(
                            new Marking(
                                    title,
                                    done ? Symbol.TICK : Symbol.NONE,
                                    done ? Ink.GOOD : waiting ? Ink.MUTED : Ink.PLAIN),
                            ControlPainter.around(middle, place.getWidth() - 2 * Boxes.WIDE - Boxes.GAP, TITLE_HEIGHT),
                            TITLE_TEXT));
        }
    }
}
