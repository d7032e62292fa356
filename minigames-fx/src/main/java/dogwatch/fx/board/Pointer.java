package dogwatch.fx.board;

import dogwatch.sim.engine.Vec;

/**
 * The mouse, in the board's own units. It may be outside the board.
 *
 * @param notches how far the wheel turned; up is positive
 */
public record Pointer(Gesture gesture, Vec at, double notches) {
    /** {@code DRAG} is a move with the main button down. */
    public enum Gesture {
        MOVE,
        PRESS,
        DRAG,
        RELEASE,
        WHEEL
    }
}
