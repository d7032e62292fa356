package dogwatch.fx.games.bargain;

import dogwatch.styles.art.Art;
import java.util.List;

/**
 * All that decides a cell's pixels, so that it is painted again only when this changes.
 *
 * @param layers lowest first; none for a cell that has never been seen
 * @param faded drained of colour and motion, as what is only remembered is
 * @param corners the light at its top left, top right, bottom left and bottom right
 * @param beat how far its moving layers are through their round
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

    /** One picture of the stack. */
    record Layer(Art art, Motion motion) {}

    TileAppearance onBeat(int now) {
        boolean moves = !faded && layers.stream().anyMatch(layer -> layer.motion() != Motion.STILL);
        return moves ? new TileAppearance(layers, false, corners, now % BEATS) : this;
    }
}
