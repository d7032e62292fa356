package dogwatch.fx.board;

import dogwatch.styles.input.KeyControl;
import java.util.EnumSet;
import java.util.Set;

/** The controls that one player is holding. */
public final class KeysDown {
    private final Set<KeyControl> held = EnumSet.noneOf(KeyControl.class);

    /** Records a press or release, and returns whether the key's state changed. */
    public boolean key(KeyControl control, boolean down) {
        return down ? held.add(control) : held.remove(control);
    }

    public boolean has(KeyControl control) {
        return held.contains(control);
    }

    public boolean none() {
        return held.isEmpty();
    }

    /** Returns -1 or 1 for whichever key is down, or 0 while both or neither are. */
    public int axis(KeyControl less, KeyControl more) {
        return (has(more) ? 1 : 0) - (has(less) ? 1 : 0);
    }

    public int rightwards() {
        return axis(KeyControl.LEFT, KeyControl.RIGHT);
    }

    public int downwards() {
        return axis(KeyControl.UP, KeyControl.DOWN);
    }

    public void release() {
        held.clear();
    }
}
