package dogwatch.styles.controls;

import dogwatch.sim.controls.Control;
import dogwatch.styles.Tone;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import java.lang.annotation.Target;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;

/** A sliding switch under its label. The word beside its knob says how it stands. */
final class SwitchFace extends ControlFace {
    private static final double WIDTH = 104;
    private static final double HEIGHT = 44;

    private final Circle knob;
    private final double travel;

    SwitchFace(ControlPainter painter, Control.Switch control, Control.Switch before, Rectangle2D room) {
        Rectangle2D place = ControlPainter.around(
                ControlPainter.middleOf(room),
                room.getWidth(),
                Math.min(room.getHeight(), ControlPainter.LABEL_HEIGHT + HEIGHT + Boxes.GAP));
        double labelHeight = Math.max(0, place.getHeight() - HEIGHT - Boxes.GAP);
        double width = Math.min(WIDTH, place.getWidth() - Boxes.GAP);
        Point2D middle = ControlPainter.middleOf(ControlPainter.below(place, labelHeight));
        Rectangle track = painter.well(ControlPainter.around(middle, width, HEIGHT));
        track.setArcWidth(HEIGHT);
        track.setArcHeight(HEIGHT);
        track.setStroke(painter.color(control.on() ? Tone.GOOD : Tone.MUTED));
        int side = control.on() ? 1 : -1;
        double reach = (width - HEIGHT) / 2;
        knob = new Circle(
                middle.getX() + side * reach,
                middle.getY(),
                HEIGHT / 2 - Boxes.TIGHT,
                painter.shaded(painter.color(control.on() ? Tone.GOOD : Tone.MUTED)));
        travel = before.on() == control.on() ? 0 : 2 * side * reach;
        Rectangle2D beside =
                ControlPainter.around(middle.subtract(side * (HEIGHT / 2 - Boxes.TIGHT), 0), width - HEIGHT, HEIGHT);
        draw(
                painter.label(control.label(), ControlPainter.top(place, labelHeight)),
                track,
                painter.words(
                        painter.look().text(control.on() ? "control.on" : "control.off"),
                        beside,
                        ControlPainter.SMALLEST_TEXT,
                        painter.color(control.on() ? Tone.GOOD : Tone.MUTED)),
                knob);
        targets().add(new Target(0, control.on() ? 0 : 1, place));
    }

    @Override
    void ease(double progress) {
        knob.setTranslateX(-travel * (1 - Ease.snap(progress)));
    }

    @Override
    OptionalInt stepped(int by) {
        return OptionalInt.of(by > 0 ? 1 : 0);
    }
}
