package dogwatch.fx.board;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;

/** A pair of keys as one axis that ramps up while held, so that a tap is fine and a hold is fast. */
public final class HeldAxis {
    private static final double RAMP_SECONDS = 0.25;
    private static final double FIRST_SHARE = 0.2;

    private final KeyControl less;
    private final KeyControl more;
    private final KeysDown held = new KeysDown();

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
        held.key(control, down);
        if (down) {
            tapped = control == more ? 1 : -1;
        }
    }

    /** Call once a tick. From -1 to 1, and 0 at rest. */
    public double tick() {
        int wanted = held.none() ? tapped : held.axis(less, more);
        tapped = 0;
        ticksHeld = wanted == direction ? ticksHeld + 1 : 0;
        direction = wanted;
        return direction * Numbers.lerp(FIRST_SHARE, 1, Math.min(1, Ticks.toSeconds(ticksHeld) / RAMP_SECONDS));
    }

    public void release() {
        held.release();
        tapped = 0;
    }
}
