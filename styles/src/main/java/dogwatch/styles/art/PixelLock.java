package dogwatch.styles.art;

import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Affine;
import javafx.scene.transform.Transform;

/**
 * Nudges a sprite, by at most half a pixel, so that its pixels fall exactly on the screen's. It is then sharp, and the
 * software renderer copies it four times faster than it can resample it.
 */
final class PixelLock extends Affine {
    /** The renderer truncates a scale to 16 binary places, so one rounded to just under 1 would not count as 1. */
    private static final double JUST_OVER_ONE = 1 + 3e-6;

    private static final double TOLERANCE = 1e-7;

    /**
     * Aligns the sprite; call it after layout. {@code scale} is device pixels per layout unit, and {@code outputScale}
     * is device pixels per scene unit.
     */
    void align(ImageView view, double scale, double outputScale) {
        Image image = view.getImage();
        Transform placed = view.getLocalToSceneTransform();
        boolean upright = placed.getMxy() == 0
                && placed.getMyx() == 0
                && same(placed.getMxx() / getMxx() * outputScale, scale)
                && same(placed.getMyy() / getMyy() * outputScale, scale);
        if (image == null
                || !upright
                || view.getViewport() != null
                || Math.abs(view.getFitWidth() * scale - image.getWidth()) > 1
                || Math.abs(view.getFitHeight() * scale - image.getHeight()) > 1) {
            set(1, 0, 1, 0);
            return;
        }
        double stretchX = JUST_OVER_ONE * image.getWidth() / (view.getFitWidth() * scale);
        double stretchY = JUST_OVER_ONE * image.getHeight() / (view.getFitHeight() * scale);
        set(
                stretchX,
                shift(placed.getTx() * outputScale / scale - getTx(), view.getX(), stretchX, scale),
                stretchY,
                shift(placed.getTy() * outputScale / scale - getTy(), view.getY(), stretchY, scale));
    }

    /** How far to move a sprite so that its edge, at an offset from its origin, is on a whole pixel. */
    private static double shift(double origin, double offset, double stretch, double scale) {
        // The renderer holds the offset as a float.
        return Math.rint((origin + offset) * scale) / scale - origin - stretch * (float) offset;
    }

    /** Sets the transform, unless it differs only by rounding, since any change repaints the sprite. */
    private void set(double stretchX, double shiftX, double stretchY, double shiftY) {
        if (!(same(stretchX, getMxx()) && same(shiftX, getTx()) && same(stretchY, getMyy()) && same(shiftY, getTy()))) {
            setToTransform(stretchX, 0, shiftX, 0, stretchY, shiftY);
        }
    }

    private static boolean same(double one, double other) {
        return Math.abs(one - other) < TOLERANCE;
    }
}
