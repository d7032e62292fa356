package dogwatch.viewmodels.watch;

import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.styles.Tone;

/** The tones for the ship's log notes and postures. */
public final class ShipTones {
    private ShipTones() {}

    public static Tone of(NoteKind noteKind) {
        return switch (noteKind) {
            case GOOD -> Tone.GOOD;
            case BAD -> Tone.DANGER;
            case CALL -> Tone.CAUTION;
            case PLAIN -> Tone.TEXT;
        };
    }

    public static Tone of(Posture posture) {
        return switch (posture) {
            case GREEN -> Tone.GOOD;
            case YELLOW -> Tone.CAUTION;
            case RED -> Tone.DANGER;
        };
    }
}
