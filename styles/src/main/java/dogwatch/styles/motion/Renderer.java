package dogwatch.styles.motion;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;

/** Tells which kind of renderer is drawing the window. */
public final class Renderer {
    private Renderer() {}

    /** Returns whether rendering is done in software, where repainting a large area is slow. */
    public static boolean software() {
        // Every pipeline except the software one supports 3D.
        return !Platform.isSupported(ConditionalFeature.SCENE3D);
    }
}
