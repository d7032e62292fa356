package dogwatch.fx.games.bargain;

import dogwatch.fx.board.KeysDown;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.styles.input.KeyControl;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the direction keys into one heading that repeats while held. With {@code FINE} down, two arrows make a diagonal
 * and one does nothing.
 */
final class HeldDirection {
    private static final int FIRST_REPEAT_TICKS = Ticks.of(0.25);
    private static final int REPEAT_TICKS = Ticks.of(0.1);

    private final KeysDown held = new KeysDown();
    private @Nullable StepDirection repeating;
    private int ticksLeft;

    static Optional<StepDirection> wayOf(KeyControl control) {
        return Optional.ofNullable(
                switch (control) {
                    case UP, STEP_N -> StepDirection.N;
                    case RIGHT, STEP_E -> StepDirection.E;
                    case DOWN, STEP_S -> StepDirection.S;
                    case LEFT, STEP_W -> StepDirection.W;
                    case STEP_NE -> StepDirection.NE;
                    case STEP_SE -> StepDirection.SE;
                    case STEP_SW -> StepDirection.SW;
                    case STEP_NW -> StepDirection.NW;
                    default -> null;
                });
    }

    /** Records a key press, and returns the heading that it asks for, if any. */
    Optional<StepDirection> press(KeyControl control) {
        held.key(control, true);
        Optional<StepDirection> way = held.has(KeyControl.FINE) && KeyControl.ARROWS.contains(control)
                ? StepDirection.of(held.rightwards(), held.downwards()).filter(StepDirection::diagonal)
                : wayOf(control);
        repeating = way.orElse(null);
        ticksLeft = FIRST_REPEAT_TICKS;
        return way;
    }

    void lift(KeyControl control) {
        held.key(control, false);
        StepDirection way = repeating;
        // When the player rolls from one arrow to the next, releasing the first must not stop the second.
        if (way != null
                && wayOf(control)
                        .filter(lifted -> lifted == way || way.diagonal())
                        .isPresent()) {
            stop();
        }
    }

    /** Returns the held heading when a repeat is due. Call it once a tick. */
    Optional<StepDirection> repeat() {
        if (repeating == null || --ticksLeft > 0) {
            return Optional.empty();
        }
        ticksLeft = REPEAT_TICKS;
        return Optional.of(repeating);
    }

    /** Stops repeating until a key is next pressed. */
    void stop() {
        repeating = null;
    }

    void release() {
        held.release();
        stop();
    }
}
