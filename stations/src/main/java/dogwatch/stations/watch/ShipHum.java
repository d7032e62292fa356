package dogwatch.stations.watch;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.PowerFlow;
import dogwatch.styles.sound.Drone;

/** The ship's background hum. It rises with the load, wavers as the reactor fails, and hisses as air is lost. */
public final class ShipHum {
    private static final double IDLE_HERTZ = 72;
    private static final double FULL_LOAD_HERTZ = 98;
    private static final double MOST_LOAD = 1.3;
    private static final double CALM_BEAT_HERTZ = 0.3;
    private static final double FAILING_BEAT_HERTZ = 5;
    private static final double TONE_GAIN = 0.05;
    private static final double VENTILATION_GAIN = 0.004;
    private static final double LEAKING_GAIN = 0.04;

    private ShipHum() {}

    public static Drone of(ShipState ship) {
        if (!ship.running() || ship.moderation().paused()) {
            return Drone.SILENT;
        }
        PowerFlow flow = ship.power().flow();
        double load = Numbers.clamp(flow.used() / Math.max(1, flow.steady()), 0, MOST_LOAD);
        double hertz = Numbers.lerp(IDLE_HERTZ, FULL_LOAD_HERTZ, load);
        double beat = Numbers.lerp(
                FAILING_BEAT_HERTZ,
                CALM_BEAT_HERTZ,
                ship.system(SystemId.REACTOR).value() / SystemState.FULL);
        double hiss = Numbers.lerp(LEAKING_GAIN, VENTILATION_GAIN, ship.gauge(Gauge.AIR) / Gauge.FULL);
        // The second tone is an octave higher, so that a laptop's speakers can reproduce it.
        return new Drone(hertz, 2 * hertz + beat, flow.reactor() > 0 ? TONE_GAIN : 0, hiss);
    }
}
