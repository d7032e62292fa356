package dogwatch.fx.games.signal;

import dogwatch.fx.instruments.Scale;
import dogwatch.sim.games.signal.Tuning;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** What the receiver's parts share: its two scales, its layers and its art. Places match {@code receiver.svg}. */
final class Receiver {
    static final Scale FREQUENCY = new Scale(0, Tuning.MAX_FREQUENCY, 50, 770);
    static final Scale PHASE = new Scale(0, Tuning.FULL_TURN, 640, 40);

    static final int CASE = 0;
    static final int DISPLAYS = 1;
    static final int NEEDLES = 2;
    static final int GLASS = 3;

    /** The colours of what comes in and of what the player sets. Shape and labels tell them apart too. */
    static final Tone INCOMING = Tone.INFO;

    static final Tone OWN = Tone.CAUTION;

    private Receiver() {}

    static Art art(String name) {
        return Art.of(Receiver.class, name);
    }
}
