package dogwatch.styles.controls;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.controls.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Node;

/** One control as it is drawn. A face is replaced whenever its control changes, and eases in from the one before it. */
abstract class ControlFace extends Group {
    /**
     * A part of the face that the cursor can rest on.
     *
     * @param slot tells it from the face's other parts, and stays the same when the control changes
     * @param value what a press on it sends
     */
    record Target(int slot, int value, Rectangle2D place) {}

    private final List<Target> targets = new ArrayList<>();

    @Exhaustive(value = Control.class, otherwise = Control.Page.class)
    static ControlFace of(ControlPainter painter, Control control, Control before, Rectangle2D place) {
        if (control instanceof Control.Switch now) {
            return new SwitchFace(painter, now, before instanceof Control.Switch old ? old : now, place);
        } else if (control instanceof Control.Dial now) {
            return new DialFace(painter, now, before instanceof Control.Dial old ? old : now, place);
        } else if (control instanceof Control.Slider now) {
            return new SliderFace(painter, now, before instanceof Control.Slider old ? old : now, place);
        } else if (control instanceof Control.Keypad now) {
            return new KeypadFace(painter, now, place);
        } else if (control instanceof Control.Wire now) {
            return new WireFace(painter, now, place);
        } else if (control instanceof Control.Grid now) {
            return new GridFace(painter, now, place);
        }
        return new PageFace(painter, (Control.Page) control, place);
    }

    final List<Target> targets() {
        return targets;
    }

    final void draw(Node... parts) {
        getChildren().addAll(parts);
    }

    /** Shows the change from the face before, where 1 is the end of it. */
    void ease(double progress) {}

    /** Returns the value one step down or up, for the Less and More keys. */
    OptionalInt stepped(int by) {
        return OptionalInt.empty();
    }

    /** Returns the value that the pointer sets, for a control that can be dragged. */
    OptionalInt draggedTo(Point2D point) {
        return OptionalInt.empty();
    }

    /** Returns the value that an arrow key sends, for a control that takes the arrows for itself. */
    OptionalInt steered(int right, int down) {
        return OptionalInt.empty();
    }

    /** Returns where a click sends the value. */
    Optional<Point2D> pointFor(int value) {
        return targets.stream()
                .filter(target -> target.value() == value)
                .findFirst()
                .map(target -> ControlPainter.middleOf(target.place()));
    }
}
