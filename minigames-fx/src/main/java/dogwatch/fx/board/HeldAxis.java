package dogwatch.fx.board;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;
import java.util.EnumSet;
import java.util.Set;

/** A pair of keys as one axis that ramps up while held, so that a tap is fine and a hold is fast. */
public final class HeldAxis {
    private static final double RAMP_SECONDS = 0.25;
    private static final double FIRST_SHARE = 0.2;

    private final KeyControl less;
    private final KeyControl more;
    private final Set<KeyControl> held = EnumSet.noneOf(KeyControl.class);

    /** A tap that came and went between two ticks still counts for one. */
    private int tapped;

    private int direction;
    private int ticksHeld;

    public HeldAxis(KeyControl less, KeyControl more) {
        this.less = less;
        this.more = more;
    }

    /** Ignores controls that are not its own. */
    public void key(KeyControl control, boolean down) {
        if (control != less && control != more) {
            return;
        }
        if (down) {
            held.add(control);
            tapped = control == more ? 1 : -1;
        } else {
            held.remove(control);
        }
    }

    /** Call once a tick. From -1 to 1, and 0 at rest. */
    public double tick() {
        int wanted = held.isEmpty() ? tapped : weight(more) - weight(less);
        tapped = 0;
        ticksHeld = wanted == direction ? ticksHeld + 1 : 0;
        direction = wanted;
        return direction * Numbers.lerp(FIRST_SHARE, 1, Math.min(1, Ticks.toSeconds(ticksHeld) / RAMP_SECONDS));
    }

    public void release() {
        held.clear();
        tapped = 0;
    }

    private int weight(KeyControl control) {
        return held.contains(control) ? 1 : 0;
    }
}
