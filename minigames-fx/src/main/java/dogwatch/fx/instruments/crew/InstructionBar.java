package dogwatch.fx.instruments.crew;

import static java.util.Objects.requireNonNullElse;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.controls.Marking;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.controls.ControlPainter;
import dogwatch.styles.widgets.Boxes;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The line above a crew game's controls that says what to do now, over a bar of the time that is left for it. */
final class InstructionBar extends Group {
    private static final double TEXT_SIZE = 22;
    private static final double BAR_HEIGHT = 5;
    private static final int URGENT_PERCENT = 30;

    private final Look look;
    private final Rectangle2D place;
    private final Group words = new Group();
    private final Rectangle bar;
    private Marking shown = Marking.BLANK;

    InstructionBar(Look look, Rectangle2D place) {
        this.look = look;
        this.place = place;
        Rectangle plate = Geometry.rounded(Geometry.block(place, look.color(Tone.GROUND)));
        plate.setStroke(look.color(Tone.LINE));
        bar = new Rectangle(place.getMinX() + Boxes.GAP, place.getMaxY() - BAR_HEIGHT - 2, 0, BAR_HEIGHT);
        words.setId("instruction");
        getChildren().addAll(plate, words, bar);
    }

    void show(Marking instruction, @Nullable Integer percentLeft) {
        if (!instruction.equals(shown)) {
            shown = instruction;
            Rectangle2D print = new Rectangle2D(
                    place.getMinX() + Boxes.GAP,
                    place.getMinY(),
                    place.getWidth() - Boxes.WIDE,
                    place.getHeight() - BAR_HEIGHT);
            words.getChildren().setAll(new ControlPainter(look).marking(instruction, print, TEXT_SIZE));
        }
        int percent = requireNonNullElse(percentLeft, 0);
        bar.setWidth((place.getWidth() - Boxes.WIDE) * percent / 100);
        bar.setFill(look.color(percent <= URGENT_PERCENT ? Tone.DANGER : Tone.CAUTION));
    }
}
