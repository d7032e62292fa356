package dogwatch.styles.widgets;

import dogwatch.styles.art.Sprites;
import dogwatch.styles.motion.RepaintGuard;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.stage.Window;

/**
 * Lays its content out on at least 1600 by 900 units and scales that to the window. A window of another shape gets
 * more room on one side, so nothing is ever cut off.
 */
public final class ScaledRoot extends Region {
    public static final double WIDTH = 1600;
    public static final double HEIGHT = 900;

    private final Region content;
    private final Sprites sprites;
    private final Scale scale = new Scale();

    public ScaledRoot(Region content, Sprites sprites) {
        this.content = content;
        this.sprites = sprites;
        content.getTransforms().add(scale);
        RepaintGuard guard = new RepaintGuard();
        getChildren().addAll(content, guard);
        sceneProperty().addListener((property, before, scene) -> {
            if (scene != null) {
                scene.addPostLayoutPulseListener(() -> sprites.alignToPixels(outputScale()));
                guard.watch(scene);
            }
        });
    }

    @Override
    protected void layoutChildren() {
        double factor = Math.min(getWidth() / WIDTH, getHeight() / HEIGHT);
        if (factor <= 0) {
            return;
        }
        scale.setX(factor);
        scale.setY(factor);
        content.resizeRelocate(0, 0, getWidth() / factor, getHeight() / factor);
        sprites.setScale(factor * outputScale());
    }

    private double outputScale() {
        Window window = getScene().getWindow();
        return window == null ? 1 : window.getRenderScaleX();
    }
}
