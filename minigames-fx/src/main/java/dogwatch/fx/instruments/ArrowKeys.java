package dogwatch.fx.instruments;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.KeyControl;
import java.util.ArrayList;
import java.util.List;

/** Finds the arrow keys that would make a move, for a demonstration whose bot uses the pointer. */
public final class ArrowKeys {

    /** A part of a move that is this small beside the other part needs no key. */
    private static final double SLIGHT = 0.3;

    private ArrowKeys() {}

    /** Returns the arrows for an offset on screen, where y grows downwards. */
    public static List<KeyControl> along(Vec offset) {
        double least = SLIGHT * offset.length();
        List<KeyControl> arrows = new ArrayList<>();
        if (Math.abs(offset.x()) > least) {
            arrows.add(offset.x() > 0 ? KeyControl.RIGHT : KeyControl.LEFT);
        }
        if (Math.abs(offset.y()) > least) {
            arrows.add(offset.y() > 0 ? KeyControl.DOWN : KeyControl.UP);
        }
        return arrows;
    }
}
