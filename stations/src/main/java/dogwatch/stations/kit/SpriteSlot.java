package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** Shows one piece of art at a time, centred on its origin. */
public final class SpriteSlot extends Group {
    private final Look look;
    private @Nullable Art shown;

    public SpriteSlot(Look look) {
        this.look = look;
        setMouseTransparent(true);
    }

    public void show(Art art) {
        if (!art.equals(shown)) {
            shown = art;
            getChildren().setAll(look.sprites().centred(art));
        }
    }
}
