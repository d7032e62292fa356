package dogwatch.fx.board;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Ticks;
import dogwatch.styles.input.KeyControl;

/** A pair of keys read as one axis that ramps up while held, so that a tap is precise and a hold is fast. */
public final class HeldAxis {
    private static final double RAMP_SECONDS = 0.25;
    private static final double FIRST_SHARE = 0.2;

    private final KeyControl less;
    private final KeyControl more;
    private final KeysDown held = new KeysDown();

    /** The direction of the last tap, so that one that begins and ends between two ticks still counts. */
    private int tapped;

    private int direction;
    private int ticksHeld;

    public HeldAxis(KeyControl less, KeyControl more) {
        this.less = less;
        this.more = more;
    }

    /** Records a press or release of one of the axis's two keys, and ignores any other. */
    public void key(KeyControl control, boolean down) {
        if (control != less && control != more) {
            return;
        }
        held.key(control, down);
        if (down) {
            tapped = control == more ? 1 : -1;
        }
    }

    /** Returns the axis's value, from -1 to 1 and 0 at rest. Call it once a tick. */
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
