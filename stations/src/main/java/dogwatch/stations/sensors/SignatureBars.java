package dogwatch.stations.sensors;

import dogwatch.sim.scenario.Signature;
import dogwatch.stations.kit.Shapes;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.ArrayList;
import java.util.List;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A signature as three upright bars: heat, mass and radio, always in that order. */
final class SignatureBars extends Group {
    static final List<Tone> TONES = List.of(Tone.EMBER, Tone.STEEL, Tone.INFO);
    private static final double LEVEL_WEIGHT = 2;
    private static final double LEVEL_OVERHANG = 1.5;

    private final List<Rectangle2D> slots = new ArrayList<>();
    private final List<Rectangle> bars = new ArrayList<>();
    private final List<Rectangle> levels = new ArrayList<>();

    SignatureBars(Look look, Rectangle2D first, double pitch) {
        for (Tone tone : TONES) {
            Rectangle2D slot = new Rectangle2D(
                    first.getMinX() + pitch * slots.size(), first.getMinY(), first.getWidth(), first.getHeight());
            Rectangle bar = Shapes.box(slot, look.color(tone));
            Rectangle level = new Rectangle(
                    slot.getMinX() - LEVEL_OVERHANG, 0, slot.getWidth() + 2 * LEVEL_OVERHANG, LEVEL_WEIGHT);
            level.setFill(look.color(Tone.YELLOW));
            level.setVisible(false);
            slots.add(slot);
            bars.add(bar);
            levels.add(level);
            getChildren().addAll(Shapes.box(slot, look.color(Tone.GROUND)), bar, level);
        }
    }

    /** Shows a signature, with each bar scaled by {@code grown}, where 1 is its full reading. */
    void show(Signature signature, double grown) {
        for (int i = 0; i < bars.size(); i++) {
            Shapes.fillUp(bars.get(i), slots.get(i), figures(signature).get(i) * grown);
        }
    }

    /** Draws a line across each bar at the height of a reading. Null removes the lines. */
    void compare(@Nullable Signature reading) {
        for (int i = 0; i < levels.size(); i++) {
            levels.get(i).setVisible(reading != null);
            if (reading != null) {
                Rectangle2D slot = slots.get(i);
                levels.get(i)
                        .setY(Math.rint(slot.getMaxY()
                                        - slot.getHeight() * figures(reading).get(i))
                                - LEVEL_WEIGHT / 2);
            }
        }
    }

    private static List<Double> figures(Signature signature) {
        return List.of(signature.heat(), signature.mass(), signature.radio());
    }
}
