package dogwatch.styles.motion;

import javafx.application.ConditionalFeature;
import javafx.application.Platform;

/** What is drawing the window. */
public final class Renderer {
    private Renderer() {}

    /** Whether the processor is, with no graphics card, so that every frame of a large area is dear. */
    public static boolean software() {
        // Every pipeline but that one can draw in three dimensions.
        return !Platform.isSupported(ConditionalFeature.SCENE3D);
    }
}
