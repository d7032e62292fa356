package dogwatch.stations.kit;

import java.util.function.IntConsumer;
import javafx.event.EventHandler;
import javafx.scene.input.ScrollEvent;

/** Turns scrolling into whole notches, so that a touchpad's many small moves add up as a wheel's clicks do. */
public final class ScrollNotches implements EventHandler<ScrollEvent> {
    private static final double NOTCH = 40;

    private final IntConsumer turned;
    private double travel;

    /** The callback receives 1 for a notch up, and -1 for a notch down. */
    public ScrollNotches(IntConsumer turned) {
        this.turned = turned;
    }

    @Override
    public void handle(ScrollEvent event) {
        event.consume();
        travel += event.getDeltaY();
        if (Math.abs(travel) >= (event.getMultiplierY() > 1 ? Math.min(NOTCH, event.getMultiplierY()) : NOTCH)) {
            int direction = travel > 0 ? 1 : -1;
            travel = 0;
            turned.accept(direction);
        }
    }
}
