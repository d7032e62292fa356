package dogwatch.fx.games.seal;

import dogwatch.fx.instruments.Geometry;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.seal.SealView;
import dogwatch.sim.games.seal.SealView.Leak;
import dogwatch.sim.games.seal.SealView.Size;
import dogwatch.styles.Look;
import dogwatch.styles.Theme;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import javafx.geometry.Dimension2D;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.Arc;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeType;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The target round a leak, with its key, its drain and the bead of weld laid so far. Centred on the origin. */
final class LeakMarker extends Group {
    private static final Vec KEY_PLACE = new Vec(-26, -27);
    private static final Vec FIGURE_PLACE = new Vec(0, 38);
    private static final Dimension2D KEY_SIZE = new Dimension2D(30, 30);
    private static final Dimension2D FIGURE_SIZE = new Dimension2D(52, 22);
    private static final double ROUNDING = 10;
    private static final double KEY_FONT_SIZE = 22;
    private static final double FIGURE_FONT_SIZE = 19;

    /** Lowers the key's name, because the capitals of the Oxanium font sit high on their line. */
    private static final double KEY_BASELINE_DROP = 2;

    private static final double THIN = 1.5;
    private static final double THICK = 3.5;
    private static final double BEAD_WIDTH = 6;

    private final Look look;
    private final Circle target;
    private final Arc bead;
    private final Rectangle cap = plate(KEY_SIZE);
    private final Rectangle pill = plate(FIGURE_SIZE);
    private final Text key;
    private final Text figure;
    private @Nullable Leak shown;

    LeakMarker(Look look, int leak, double radius) {
        this.look = look;
        target = SealArt.ring(radius, look.color(Tone.MUTED), THIN);
        target.setStrokeType(StrokeType.INSIDE);
        target.setId("leak-" + leak);
        bead = SealArt.arc(radius - BEAD_WIDTH / 2, look.color(Tone.YELLOW), BEAD_WIDTH);
        key = SealArt.text(Font.font(Theme.WORD_FONT, FontWeight.BOLD, KEY_FONT_SIZE), look.color(Tone.GROUND));
        key.setY(KEY_BASELINE_DROP);
        key.setId("key-" + leak);
        figure = SealArt.text(Font.font(Theme.FIGURE_FONT, FIGURE_FONT_SIZE), look.color(Tone.TEXT));
        cap.setStroke(look.color(Tone.GROUND));
        cap.setStrokeWidth(2);
        getChildren()
                .addAll(
                        target,
                        bead,
                        Geometry.moved(new Group(cap, key), KEY_PLACE),
                        Geometry.moved(new Group(pill, figure), FIGURE_PLACE));
    }

    void show(Leak leak, boolean held) {
        boolean readable = leak.slot() != SealView.UNREADABLE;
        Tone capTone = held ? Tone.YELLOW : Tone.STEEL;
        cap.setFill(look.color(readable ? capTone : Tone.VIOLET));
        if (leak.equals(shown)) {
            return;
        }
        shown = leak;
        String unknown = look.text("unknown");
        Color colour = look.color(SealArt.tone(leak.size()));
        boolean major = leak.size() == Size.MAJOR;
        target.setStroke(colour);
        target.setStrokeWidth(major ? THICK : THIN);
        bead.setVisible(leak.progress() > 0);
        bead.setLength(-SealArt.FULL_TURN * leak.progress());
        SealArt.centre(key, readable ? look.keyName(KeyControl.SLOTS.get(leak.slot())) : unknown);
        // A key with a long name gets a wider cap, which grows away from the leak.
        double capWidth = Math.max(KEY_SIZE.getWidth(), key.getLayoutBounds().getWidth() + ROUNDING);
        cap.setWidth(capWidth);
        cap.setX(KEY_SIZE.getWidth() / 2 - capWidth);
        key.setTranslateX((KEY_SIZE.getWidth() - capWidth) / 2);
        SealArt.centre(figure, leak.size() == Size.UNLIT ? unknown : SealArt.drain(leak.drainPerSecond()));
        pill.setFill(major ? colour : look.color(Tone.GROUND));
        figure.setFill(major ? look.color(Tone.GROUND) : colour);
    }

    private static Rectangle plate(Dimension2D size) {
        return Geometry.rounded(
                new Rectangle(-size.getWidth() / 2, -size.getHeight() / 2, size.getWidth(), size.getHeight()),
                ROUNDING);
    }
}
