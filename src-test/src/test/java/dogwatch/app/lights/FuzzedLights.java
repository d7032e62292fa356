package dogwatch.app.lights;

import dogwatch.app.format.lights.LightsFile;
import dogwatch.app.lights.sacn.SacnSource;
import dogwatch.sim.port.ShipView;
import java.util.UUID;

/** Runs a lights file for a moment, with no network. */
public final class FuzzedLights {
    private FuzzedLights() {}

    public static void run(LightsFile file, ShipView view) {
        LightStream stream = new LightStream(file, new UUID(0, 1), (universe, bytes) -> true, view);
        for (long now = 0; now < 500; now += SacnSource.TICK_MILLIS) {
            stream.tick(now, view);
        }
    }
}
