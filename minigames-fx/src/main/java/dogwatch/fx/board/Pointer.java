package dogwatch.fx.board;

import dogwatch.sim.engine.Vec;

/** The mouse, in the board's own units. It may be outside the board. */
public record Pointer(Gesture gesture, Vec at) {
    /** {@code DRAG} is a move with the main button down. */
    public enum Gesture {
        MOVE,
        PRESS,
        DRAG,
        RELEASE
    }
}
