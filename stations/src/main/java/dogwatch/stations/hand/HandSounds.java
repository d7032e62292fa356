package dogwatch.stations.hand;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.hands.HandView;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.styles.Look;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;
import dogwatch.viewmodels.hand.HandTones;

/** The sounds of a hand's seat. Each goes with something that the screen shows. */
final class HandSounds {
    private static final Sound FOOTSTEPS = Sound.of(step(0), step(0.13));
    private static final Sound KNOCK = Sound.of(rap(0), rap(0.16), rap(0.32));
    private static final Sound RATCHET =
            Sound.of(Note.of(Note.Wave.SQUARE, 260, 0.04).withNoise(0.6).withGain(0.15));
    private static final Sound SPRAY =
            Sound.of(Note.of(Note.Wave.SINE, 900, 0.5).withNoise(1).withGain(0.12));

    /** A crank or a spray sounds each time its progress passes a multiple of this. */
    private static final int PERCENT_A_SOUND = 5;

    private final Look look;
    private int steps;

    HandSounds(Look look) {
        this.look = look;
    }

    private static Note step(double delay) {
        return Note.of(Note.Wave.TRIANGLE, 110, 0.05)
                .withNoise(0.4)
                .withGain(0.15)
                .after(delay);
    }

    private static Note rap(double delay) {
        return Note.of(Note.Wave.TRIANGLE, 180, 0.08)
                .slidingTo(120)
                .withNoise(0.3)
                .after(delay);
    }

    void follow(HandView before, HandView now) {
        Integer progress = now.progress();
        if (now.room() != before.room()) {
            look.play(FOOTSTEPS);
        } else if (now.doing() == HandView.Doing.KNOCKING) {
            if (before.doing() != now.doing()) {
                look.play(KNOCK);
            }
        } else if (progress != null
                && progress / PERCENT_A_SOUND != requireNonNullElse(before.progress(), 0) / PERCENT_A_SOUND) {
            look.play(now.doing() == HandView.Doing.CRANKING ? RATCHET : SPRAY);
        }
    }

    void tell(HandNews.Kind kind) {
        steps = kind == HandNews.Kind.STEP ? steps + 1 : 0;
        look.play(HandTones.soundOf(kind, steps));
    }
}
