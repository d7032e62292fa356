package dogwatch.stations.watch;

import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.styles.motion.Renderer;
import java.util.List;
import javafx.scene.CacheHint;
import javafx.scene.Node;

/** Shakes part of the watch screen when the ship is hit. */
final class HitShake {
    private static final double REACH = 6;
    private static final double SECONDS = 0.2;
    private static final int SHAKES = 3;

    private final List<Node> shaken;
    private double left;

    /** In software rendering a whole panel takes three frames to paint, so the small parts are shaken in its place. */
    HitShake(Node panel, List<Node> smallParts) {
        shaken = Renderer.software() ? smallParts : List.of(panel);
    }

    void follow(List<ShipEvent> fresh) {
        if (fresh.stream().anyMatch(event -> event instanceof ShipEvent.Struck struck && struck.blunted() < 1)) {
            left = SECONDS;
        }
    }

    void animate(double seconds) {
        if (left > 0) {
            left = Math.max(0, left - seconds);
            for (Node part : shaken) {
                part.setCacheHint(CacheHint.SPEED);
                part.setCache(left > 0 && Renderer.software());
                part.setTranslateX(REACH * Math.sin(2 * Math.PI * SHAKES * left / SECONDS));
            }
        }
    }
}
