package dogwatch.fx.instruments;

import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import javafx.geometry.Dimension2D;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;

/** A framed window on scrolling scenery. Its contents are clipped at the board's edge. */
public final class Panorama extends Group {
    private static final double FRAME = 3;

    private final Group scenery = new Group();

    public Panorama(Look look, Dimension2D size) {
        // The plate is opaque and larger than all that moves, so that the renderer paints nothing behind it.
        Rectangle plate = new Rectangle(size.getWidth(), size.getHeight(), look.color(Tone.LINE));
        scenery.setClip(new Rectangle(FRAME, FRAME, size.getWidth() - 2 * FRAME, size.getHeight() - 2 * FRAME));
        getChildren().addAll(plate, scenery);
    }

    /** Adds layers, each of which is drawn over those before it. */
    public void add(Node... layers) {
        scenery.getChildren().addAll(layers);
    }
}
