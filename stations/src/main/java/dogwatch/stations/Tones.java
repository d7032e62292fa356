package dogwatch.stations;

import dogwatch.sim.ship.Posture;
import dogwatch.styles.Tone;

/** The tones of things that only the ship has. */
public final class Tones {
    private Tones() {}

    public static Tone of(Narrator.Mood mood) {
        return switch (mood) {
            case GOOD -> Tone.GOOD;
            case BAD -> Tone.DANGER;
            case CALL -> Tone.CAUTION;
            case PLAIN -> Tone.TEXT;
        };
    }

    static Tone of(Posture posture) {
        return switch (posture) {
            case GREEN -> Tone.GOOD;
            case YELLOW -> Tone.CAUTION;
            case RED -> Tone.DANGER;
        };
    }
}
