package dogwatch.stations;

import dogwatch.sim.ship.News;
import dogwatch.sim.ship.Posture;
import dogwatch.styles.Tone;

/** The tones of things that only the ship has. */
public final class Tones {
    private Tones() {}

    public static Tone of(News news) {
        return switch (news) {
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
