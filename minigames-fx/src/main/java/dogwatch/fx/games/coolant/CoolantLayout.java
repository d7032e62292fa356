package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/**
 * The valve pad's scales, the drawing layers and the art of the coolant board. Positions match {@code rig.svg}.
 *
 * <p>Each part uses as few pieces as possible, because JavaFX repaints the whole board when more than twelve change.
 */
final class CoolantLayout {
    /** The primary valve's scale. It runs up the pad, so the load forecast can share its heat scale. */
    static final LinearScale PRIMARY = new LinearScale(0, 1, 625, 280);

    static final LinearScale SECONDARY = new LinearScale(0, 1, 72, 417);

    static final int CASE = 0;
    static final int FLUIDS = 1;
    static final int FITTINGS = 2;
    static final int HANDLES = 3;

    static final Tone PRIMARY_TONE = Tone.INFO;
    static final Tone SECONDARY_TONE = Tone.VIOLET;
    static final Tone HEAT_TONE = Tone.EMBER;

    private CoolantLayout() {}

    static Art art(String name) {
        return Art.of(CoolantLayout.class, name);
    }

    /** Returns the pad's vertical scale in degrees a second. With a weak pump, the same heat needs more valve. */
    static LinearScale heatScale(CoolantView.Pump pump) {
        return new LinearScale(0, pump.primaryPower(), PRIMARY.lowPlace(), PRIMARY.highPlace());
    }
}
