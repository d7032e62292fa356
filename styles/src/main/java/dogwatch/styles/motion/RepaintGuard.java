package dogwatch.styles.motion;

import com.sun.javafx.scene.DirtyBits;
import com.sun.javafx.scene.NodeHelper;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/**
 * A transparent pixel that changes in each frame that would be drawn anyway. JavaFX repaints the whole window when a
 * frame's changes cover no area, which happens when styles are reapplied after a control is added. This pixel prevents
 * that.
 */
public final class RepaintGuard extends Rectangle {
    private static final Color OTHER_CLEAR = Color.WHITE.deriveColor(0, 1, 1, 0);

    public RepaintGuard() {
        super(1, 1, Color.TRANSPARENT);
        setManaged(false);
        setMouseTransparent(true);
    }

    /** Starts guarding the scene. It uses JavaFX's internals, as the API does not say whether a frame is coming. */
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
