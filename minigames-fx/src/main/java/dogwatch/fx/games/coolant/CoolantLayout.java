package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.LinearScale;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/**
 * The levers' scales, the drawing layers and the art of the coolant board. Positions match {@code rig.svg}.
 *
 * <p>Each part uses as few pieces as possible, because JavaFX repaints the whole board when more than twelve change.
 */
final class CoolantLayout {
    /** The core valve's lever runs up the board, beside the core's thermometer. */
    static final Track CORE_LEVER = new Track(new LinearScale(0, 1, 602, 292), 362, true);

    /** The radiator valve's lever runs across the board, under the loop's thermometer. */
    static final Track RADIATOR_LEVER = new Track(new LinearScale(0, 1, 494, 804), 426, false);

    static final int CASE = 0;
    static final int FLUIDS = 1;
    static final int FITTINGS = 2;
    static final int HANDLES = 3;

    static final Tone CORE_TONE = Tone.INFO;
    static final Tone LOOP_TONE = Tone.VIOLET;
    static final Tone HEAT_TONE = Tone.EMBER;

    private CoolantLayout() {}

    static Art art(String name) {
        return Art.of(CoolantLayout.class, name);
    }
}
