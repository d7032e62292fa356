package dogwatch.app.gamepad;

import java.util.List;

/** The gamepads that are plugged in. It is opened and asked on one thread. */
public interface PadPort {
    List<PadState> poll();
}
