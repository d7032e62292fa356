package dogwatch.viewmodels.command;

import dogwatch.styles.Tone;
import dogwatch.viewmodels.kit.TonedText;

/**
 * What a control shows.
 *
 * @param status what it would do, or why it cannot
 * @param note a second line, which may be empty
 * @param advice a full sentence about it, for the line at the foot of the panel
 */
public record ControlFace(String title, TonedText status, TonedText note, State state, String advice) {
    /** Whether a control can be worked. */
    public enum State {
        READY,
        /** The ship is already in the state that it would set. */
        IN_FORCE,
        DISABLED
    }

    static ControlFace of(String title, String status, boolean inForce, String advice) {
        return new ControlFace(
                title,
                new TonedText(status, inForce ? Tone.TEXT : Tone.MUTED),
                TonedText.NONE,
                inForce ? State.IN_FORCE : State.READY,
                advice);
    }

    static ControlFace disabled(String title, String reason, String advice) {
        return new ControlFace(title, new TonedText(reason, Tone.MUTED), TonedText.NONE, State.DISABLED, advice);
    }

    ControlFace noting(TonedText line) {
        return new ControlFace(title, status, line, state, advice);
    }

    ControlFace saying(TonedText line) {
        return new ControlFace(title, line, note, state, advice);
    }
}
