package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import org.jspecify.annotations.Nullable;

/** A sprite, centred on its origin, that switches between pictures such as the frames of a walk. */
public final class FrameSprite extends Group {
    private final Look look;
    private final Map<Art, ImageView> cels = new HashMap<>();
    private @Nullable Art shown;

    public FrameSprite(Look look) {
        this.look = look;
    }

    /** Shows the picture, or nothing if it is null. Showing the same picture again repaints nothing. */
    public void show(@Nullable Art art) {
        if (Objects.equals(art, shown)) {
            return;
        }
        shown = art;
        getChildren().clear();
        if (art != null) {
            getChildren().add(cels.computeIfAbsent(art, look.sprites()::centred));
        }
    }

    /** Moves any node's origin to a point, in whole units, so that one which barely moves is not repainted. */
    public static <N extends Node> N placed(N node, Vec at) {
        node.setTranslateX(Math.rint(at.x()));
        node.setTranslateY(Math.rint(at.y()));
        return node;
    }
}
