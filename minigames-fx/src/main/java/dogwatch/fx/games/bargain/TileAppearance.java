package dogwatch.fx.games.bargain;

import dogwatch.styles.art.Art;
import java.util.List;

/**
 * Everything that decides a cell's pixels, so that it is repainted only when this changes.
 *
 * @param layers lowest first; empty for a cell that has never been seen
 * @param faded whether the cell is drawn dull and still, because it is only remembered
 * @param corners the light at its top left, top right, bottom left and bottom right
 * @param beat the frame of the animation cycle that its moving layers show
 */
record TileAppearance(List<Layer> layers, boolean faded, List<LightColour> corners, int beat) {
    static final TileAppearance UNSEEN = new TileAppearance(List.of(), false, List.of(), 0);
    static final int BEATS = 12;

    /** How a layer moves while it is in sight. */
    enum Motion {
        STILL,
        SWAY,
        RIPPLE,
        BOB
    }

    /** One of the pictures stacked in a cell. */
    record Layer(Art art, Motion motion) {}

    TileAppearance onBeat(int now) {
        boolean moves = !faded && layers.stream().anyMatch(layer -> layer.motion() != Motion.STILL);
        return moves ? new TileAppearance(layers, false, corners, now % BEATS) : this;
    }
}
