package dogwatch.fx.board;

import dogwatch.sim.engine.Vec;

/** A mouse event, in the board's units. Its position may be outside the board. */
public record Pointer(Gesture gesture, Vec at) {
    /** What the mouse did. {@code DRAG} is a move with the main button down. */
    public enum Gesture {
        MOVE,
        PRESS,
        DRAG,
        RELEASE
    }
}
