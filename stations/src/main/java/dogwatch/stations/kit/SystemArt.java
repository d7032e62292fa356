package dogwatch.stations.kit;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.SystemId;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;

/** The small sign of each of the ship's systems. */
public final class SystemArt {
    private SystemArt() {}

    /** Returns the sign in the colour of the station that looks after the system. */
    public static Art of(SystemId system) {
        return Art.of(SystemArt.class, "system-" + Keys.of(system)).tinted(Tone.of(system.station()));
    }
}
