package dogwatch.stations.lifesupport;

import dogwatch.sim.contract.Numbers;
import dogwatch.styles.motion.Ease;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

/** Frames that pulse for a few seconds round whatever the player has asked to be shown. */
final class Spotlight extends Group {
    private static final double SECONDS = 3.5;
    private static final double PULSE_SECONDS = 1;
    private static final double MARGIN = 4;
    private static final double DIMMEST = 0.3;

    private final Color colour;
    private double left;

    Spotlight(Color colour) {
        this.colour = colour;
        setId("spotlight");
        setManaged(false);
        setMouseTransparent(true);
        setVisible(false);
    }

    void shineOn(List<Node> nodes) {
        getChildren().clear();
        for (Node node : nodes) {
            Bounds area = sceneToLocal(node.localToScene(node.getLayoutBounds()));
            Rectangle ring = new Rectangle(
                    area.getMinX() - MARGIN,
                    area.getMinY() - MARGIN,
                    area.getWidth() + 2 * MARGIN,
                    area.getHeight() + 2 * MARGIN);
            ring.setFill(null);
            ring.setStroke(colour);
            ring.setStrokeWidth(MARGIN);
            getChildren().add(ring);
        }
        left = SECONDS;
        setVisible(true);
    }

    void animate(double seconds) {
        if (isVisible()) {
            left -= seconds;
            setVisible(left > 0);
            getChildren().forEach(ring -> ring.setOpacity(Numbers.lerp(DIMMEST, 1, Ease.wave(left, PULSE_SECONDS))));
        }
    }
}
