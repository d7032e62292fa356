package dogwatch.app.gamepad;

import java.util.List;

/** A source of the connected gamepads' states. It is opened and polled on one thread. */
public interface PadPort {
    List<PadState> poll();
}
