package dogwatch.stations.space;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.styles.motion.Ease;

/** The speed at which scenery goes by. It eases towards the ship's, and to nothing while the ship's clock stands. */
public final class ApparentSpeed {
    /** The ship reports ten times a second, so after this long without news it is paused or its watch is over. */
    private static final double PATIENCE_SECONDS = 0.6;

    private static final double SETTLE_SECONDS = 1;
    /** Below this the scenery rests, so that a still picture is not painted again. */
    private static final double AT_REST = 0.01;

    private long shipTime = -1;
    private double sinceShipMoved;
    private double speed;
    private double eased;

    public void show(ShipState ship) {
        speed = ShipTravel.speed(ship);
        if (ship.now() != shipTime) {
            shipTime = ship.now();
            sinceShipMoved = 0;
        }
    }

    /** Advances time, and returns the speed in kilometres a second. */
    public double pass(double seconds) {
        sinceShipMoved += seconds;
        eased = Ease.follow(eased, sinceShipMoved > PATIENCE_SECONDS ? 0 : speed, seconds, SETTLE_SECONDS);
        return eased < AT_REST ? 0 : eased;
    }
}
