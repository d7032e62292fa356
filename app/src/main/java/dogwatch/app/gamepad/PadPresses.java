package dogwatch.app.gamepad;

import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.PadButton;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Turns the states of any number of gamepads into presses and releases, as if they were one. */
public final class PadPresses {
    /** A stick or trigger is pressed above this and released below {@code RELEASE_AT}, so that it cannot flicker. */
    private static final double PRESS_AT = 0.5;

    private static final double RELEASE_AT = 0.35;

    /** The input that each held button meant when it was pressed. It keeps that meaning if the left trigger changes. */
    private final Map<PadButton, Input.Pad> held = new EnumMap<>(PadButton.class);

    private boolean shifted;

    /** A press or a release. */
    public record Change(Input.Pad input, boolean down) {}

    /** Returns the changes since the last call, releases first. An unplugged pad releases all its buttons. */
    public List<Change> next(List<PadState> pads) {
        shifted = pads.stream().anyMatch(pad -> pad.leftTrigger() > (shifted ? RELEASE_AT : PRESS_AT));
        List<Change> changes = new ArrayList<>();
        for (PadButton button : PadButton.values()) {
            Input.Pad before = held.get(button);
            boolean down =
                    pads.stream().anyMatch(pad -> pressure(pad, button) > (before == null ? PRESS_AT : RELEASE_AT));
            if (before != null && !down) {
                held.remove(button);
                changes.add(0, new Change(before, false));
            } else if (before == null && down) {
                // The left trigger never shifts the right one, so the two can be pressed together in either order.
                Input.Pad input = new Input.Pad(button, shifted && button != PadButton.RT);
                held.put(button, input);
                changes.add(new Change(input, true));
            }
        }
        return changes;
    }

    private static double pressure(PadState pad, PadButton button) {
        if (pad.buttons().contains(button)) {
            return 1;
        }
        return switch (button) {
            case UP -> -pad.leftStick().y();
            case DOWN -> pad.leftStick().y();
            case LEFT -> -pad.leftStick().x();
            case RIGHT -> pad.leftStick().x();
            case RS_UP -> -straightened(pad.rightStick()).y();
            case RS_DOWN -> straightened(pad.rightStick()).y();
            case RS_LEFT -> -straightened(pad.rightStick()).x();
            case RS_RIGHT -> straightened(pad.rightStick()).x();
            case RT -> pad.rightTrigger();
            default -> 0;
        };
    }

    /** Snaps the right stick to one axis. It acts as four buttons, and a diagonal push must press only one. */
    private static Vec straightened(Vec stick) {
        return Math.abs(stick.x()) > Math.abs(stick.y()) ? new Vec(stick.x(), 0) : new Vec(0, stick.y());
    }
}
