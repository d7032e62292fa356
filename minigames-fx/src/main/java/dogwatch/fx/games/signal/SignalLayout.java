package dogwatch.fx.games.signal;

import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.games.signal.DialPair;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** The two scales, the drawing layers and the art of the receiver. Positions match {@code receiver.svg}. */
final class SignalLayout {
    static final LinearScale FREQUENCY = new LinearScale(0, DialPair.MAX_FREQUENCY, 50, 770);
    static final LinearScale PHASE = new LinearScale(0, DialPair.FULL_TURN, 640, 40);

    static final int CASE = 0;
    static final int DISPLAYS = 1;
    static final int NEEDLES = 2;
    static final int GLASS = 3;

    /** The colour of the incoming signal; {@code OWN} is the player's. Shape and labels also tell them apart. */
    static final Tone INCOMING = Tone.INFO;

    static final Tone OWN = Tone.CAUTION;

    private SignalLayout() {}

    static Art art(String name) {
        return Art.of(SignalLayout.class, name);
    }
}
