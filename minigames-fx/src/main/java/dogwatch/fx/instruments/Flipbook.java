package dogwatch.fx.instruments;

import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import javafx.scene.Group;

/** The frames of a moving figure, of which one shows at a time. They are files named {@code NAME-0} and upwards. */
public final class Flipbook extends Group {
    public Flipbook(Look look, Art art, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            getChildren().add(look.sprite(new Art(art.owner(), art.name() + "-" + frame, art.tint(), art.zoom())));
        }
        show(0);
    }

    /** Shows the frame for a number of cycles, where one cycle runs through all the frames. */
    public void show(double cycles) {
        int shown = Math.floorMod(
                (long) Math.floor(cycles * getChildren().size()), getChildren().size());
        for (int frame = 0; frame < getChildren().size(); frame++) {
            getChildren().get(frame).setVisible(frame == shown);
        }
    }
}
