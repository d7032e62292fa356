package dogwatch.stations.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.shipplan.TestShips;
import org.junit.jupiter.api.Test;

class ApparentSpeedTest {
    private final ApparentSpeed apparent = new ApparentSpeed();
    private ShipState ship = TestShips.quiet();

    /** Shows the ship ten times a second for three seconds, and returns the last speed. */
    private double watch(double shipSecondsAStep) {
        double speed = 0;
        for (int step = 0; step < 30; step++) {
            ship = TestShips.later(ship, shipSecondsAStep);
            apparent.show(ship);
            speed = apparent.pass(0.1);
        }
        return speed;
    }

    @Test
    void sceneryMovesOnlyWhileTheShipsClockRuns() {
        assertThat(watch(0.1)).isCloseTo(1, within(0.01));
        assertThat(watch(0)).isZero();
        assertThat(watch(0.1)).isCloseTo(1, within(0.01));
    }
}
