package dogwatch.sim.ship.rules.course;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Moves the ship along. */
public final class Course {
    private Course() {}

    public static void step(ShipTransaction ship) {
        WatchProgress progress = ship.state().progress();
        ship.set(progress.withDistance(
                progress.distance() + ship.state().output(SystemId.ENGINES) * ShipTime.STEP_SECONDS));
    }
}
