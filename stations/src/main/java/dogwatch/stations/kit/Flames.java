package dogwatch.stations.kit;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import javafx.scene.Group;
import javafx.scene.image.ImageView;
import javafx.scene.transform.Scale;

/** A flickering flame that rises from its origin. */
public final class Flames extends Group {
    static final Art ART = Art.of(Flames.class, "flame");
    private static final double LICK_SECONDS = 0.7;
    private static final double LICK = 0.22;

    private final Scale stretch = new Scale();

    public Flames(Look look) {
        ImageView flame = look.sprites().centred(ART);
        flame.setY(-flame.getFitHeight());
        getChildren().add(flame);
        getTransforms().add(stretch);
        setMouseTransparent(true);
    }

    public void animate(double age) {
        if (isVisible()) {
            stretch.setY(1 - LICK * Ease.wave(age, LICK_SECONDS));
        }
    }
}
