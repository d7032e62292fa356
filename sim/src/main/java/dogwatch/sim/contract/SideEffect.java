package dogwatch.sim.contract;

import org.jspecify.annotations.Nullable;

/** A change that a game asks for itself. It applies after the task's outcomes, whatever the result. */
public record SideEffect(Type type, @Nullable String target, double value, String description) {
    /** The closed list of what a game may ask for. */
    public enum Type {
        /** Adds the value to the health of the system that the target names. */
        ADJUST_VALUE,
        /** Adds the value to the ship's glitch intensity. It has no target. */
        ADJUST_GLITCH
    }

    public static SideEffect adjust(SystemId system, double delta, String description) {
        return new SideEffect(Type.ADJUST_VALUE, Keys.of(system), delta, description);
    }

    public static SideEffect glitch(double delta, String description) {
        return new SideEffect(Type.ADJUST_GLITCH, null, delta, description);
    }
}
