package dogwatch.styles.motion;

import com.sun.javafx.scene.DirtyBits;
import com.sun.javafx.scene.NodeHelper;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * One clear pixel, which changes in each frame that is to be drawn anyway. When a frame's changes cover no area, JavaFX
 * paints the whole window, and that is so in the frame after any control is added, when its styles are gone over again.
 */
public final class RepaintGuard extends Rectangle {
    private static final Color OTHER_CLEAR = Color.WHITE.deriveColor(0, 1, 1, 0);

    public RepaintGuard() {
        super(1, 1, Color.TRANSPARENT);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** The public API does not say whether a frame is coming. */
    public void watch(Scene scene) {
        scene.addPreLayoutPulseListener(() -> {
            if (NodeHelper.isDirty(scene.getRoot(), DirtyBits.NODE_CSS)) {
                change();
            }
        });
        scene.addPostLayoutPulseListener(() -> {
            if (!NodeHelper.isDirtyEmpty(scene.getRoot())) {
                change();
            }
        });
    }

    private void change() {
        setFill(getFill().equals(OTHER_CLEAR) ? Color.TRANSPARENT : OTHER_CLEAR);
    }
}
