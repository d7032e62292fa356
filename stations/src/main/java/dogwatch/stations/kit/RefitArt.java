package dogwatch.stations.kit;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Refit;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** The refits' icons. */
public final class RefitArt {
    /** The width and height of an icon at a zoom of 1. */
    public static final double SIZE = 48;

    private RefitArt() {}

    /** Returns the icon in the colour of the refit's station. */
    public static Art of(Refit refit) {
        return Art.of(RefitArt.class, "refit-" + Keys.of(refit)).tinted(Tone.of(refit.station()));
    }

    public static Art of(Refit refit, double size) {
        return of(refit).zoomed(size / SIZE);
    }
}
