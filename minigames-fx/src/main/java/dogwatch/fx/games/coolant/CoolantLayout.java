package dogwatch.fx.games.coolant;

import dogwatch.fx.instruments.LinearScale;
import dogwatch.sim.games.coolant.CoolantView;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/**
 * What the rig's parts share: the pad's scales, the layers and the art. Places match {@code rig.svg}.
 *
 * <p>Each part is as few pieces as it can be, because JavaFX repaints the whole board when more than twelve change.
 */
final class CoolantLayout {
    /** The primary runs up the pad, so that its heat scale is also the forecast's. */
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

    /** Degrees a second up the pad. A weak pump stretches it: the same heat then needs more valve. */
    static LinearScale heatScale(CoolantView.Pump pump) {
        return new LinearScale(0, pump.primaryPower(), PRIMARY.lowPlace(), PRIMARY.highPlace());
    }
}
