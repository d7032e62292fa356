package dogwatch.stations.space;

import dogwatch.sim.scenario.Lane;
import dogwatch.stations.kit.SpriteSlot;
import dogwatch.styles.Look;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** A lane's sky, sized to cover a box and cut off at its edges. */
public final class SkyWindow extends Pane {
    /** The zoom goes up in steps, so that a window that is being resized does not bake a sky for every size. */
    private static final double ZOOM_STEPS = 16;

    private final SpriteSlot sky;
    private final Rectangle frame = new Rectangle();
    private @Nullable Lane lane;

    /** Creates a window that takes the size which its parent gives it. */
    public SkyWindow(Look look) {
        sky = new SpriteSlot(look);
        sky.setManaged(false);
        setClip(frame);
        setMouseTransparent(true);
        getChildren().add(sky);
    }

    public SkyWindow(Look look, double width, double height) {
        this(look);
        setMinSize(width, height);
        setMaxSize(width, height);
        resize(width, height);
    }

    public SkyWindow showing(Lane next) {
        if (next != lane) {
            lane = next;
            layoutChildren();
        }
        return this;
    }

    @Override
    protected void layoutChildren() {
        frame.setWidth(getWidth());
        frame.setHeight(getHeight());
        double cover = Math.max(getWidth() / SpaceArt.SKY_WIDTH, getHeight() / SpaceArt.SKY_HEIGHT);
        if (lane != null && cover > 0) {
            double zoom = Math.ceil(cover * ZOOM_STEPS) / ZOOM_STEPS;
            sky.show(SpaceArt.sky(lane).zoomed(zoom));
            // A narrow window shows the right of the sky, where each lane has its landmark.
            sky.setLayoutX(getWidth() - zoom * SpaceArt.SKY_WIDTH / 2);
            sky.setLayoutY(getHeight() / 2);
        }
    }
}
