package dogwatch.app.gamepad;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.PadButton;
import java.util.Set;

/**
 * One gamepad at one moment. Sticks run from -1 to 1, with right and down positive, and triggers from 0 to 1.
 *
 * @param id the same for as long as it stays plugged in
 */
public record PadState(
        int id,
        String name,
        Set<PadButton> buttons,
        Vec leftStick,
        Vec rightStick,
        double leftTrigger,
        double rightTrigger) {
    public PadState {
        buttons = Set.copyOf(buttons);
    }
}
