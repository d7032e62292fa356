package dogwatch.sim.games.gas;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.engine.Direction;
import java.util.List;
import org.junit.jupiter.api.Test;

class ManifoldTest {
    private static final Valve RICH = new Valve.Tap(0, Tank.A);
    private static final Valve INERT = new Valve.Tap(1, Tank.A);
    private static final Valve INTO_B = new Valve.Tap(2, Tank.B);
    private static final Valve SCRUBBER = new Valve.Outlet(Tank.A, Tank.CABIN);
    private static final Valve CROSSOVER = new Valve.Outlet(Tank.B, Tank.A);
    private static final Valve SIEVE = new Valve.Outlet(Tank.B, Tank.CABIN);
    private static final Manifold MANIFOLD = new Manifold(
            List.of(
                    List.of(new GasAmount(2, 0, 1), new GasAmount(1, 0, 1)),
                    List.of(new GasAmount(0, 2, 0), new GasAmount(0, 3, 0)),
                    List.of(new GasAmount(1, 2, 0), new GasAmount(0, 2, 1))),
            List.of(RICH, INERT, INTO_B, SCRUBBER, CROSSOVER, SIEVE),
            7,
            12,
            1,
            new GasAmount(3, 5, 0));

    private static GasLevels after(Valve... valves) {
        GasLevels now = MANIFOLD.untouched();
        for (Valve valve : valves) {
            now = MANIFOLD.open(now, valve);
        }
        return now;
    }

    @Test
    void theSameTwoMeasuresAreSafeInOneOrderOnly() {
        assertThat(MANIFOLD.accident(Tank.A, after(RICH).tankA())).isEqualTo(TankAccident.FIRE);
        assertThat(MANIFOLD.harmless(after(), RICH)).isFalse();
        assertThat(MANIFOLD.harmless(after(INERT), RICH)).isTrue();
    }

    @Test
    void oxygenWithNoFuelIsSafeAndATankBurstsOnlyAboveItsSize() {
        assertThat(MANIFOLD.accident(Tank.A, new GasAmount(7, 0, 0))).isNull();
        assertThat(MANIFOLD.accident(Tank.A, new GasAmount(0, 8, 0))).isEqualTo(TankAccident.BURST);
        assertThat(MANIFOLD.accident(Tank.CABIN, new GasAmount(0, 8, 0))).isNull();
    }

    @Test
    void aBottleGivesItsMeasuresInOrderAndThenRunsOut() {
        assertThat(after(INERT).tankA()).isEqualTo(new GasAmount(0, 2, 0));
        assertThat(after(INERT, INERT).tankA()).isEqualTo(new GasAmount(0, 5, 0));
        assertThat(MANIFOLD.canOpen(after(INERT, INERT), INERT)).isFalse();
    }

    @Test
    void theScrubberRemovesFuelUntilItIsUsedUp() {
        GasLevels scrubbed = after(INERT, RICH, SCRUBBER);
        assertThat(scrubbed.cabin()).isEqualTo(new GasAmount(2, 2, 0));
        assertThat(scrubbed.tankA()).isEqualTo(GasAmount.EMPTY);
        assertThat(MANIFOLD.canOpen(MANIFOLD.open(scrubbed, INERT), SCRUBBER)).isFalse();
    }

    @Test
    void theSieveRemovesOnlyNitrogenAndTheCrossoverRemovesNothing() {
        assertThat(after(INTO_B, INTO_B, SIEVE).cabin()).isEqualTo(new GasAmount(1, 0, 1));
        assertThat(after(INTO_B, INTO_B, CROSSOVER).tankA()).isEqualTo(new GasAmount(1, 4, 1));
    }

    @Test
    void theArrowsWrapAlongARowAndFollowThePipesBetweenRows() {
        assertThat(MANIFOLD.neighbour(0, Direction.LEFT)).isEqualTo(2);
        assertThat(MANIFOLD.neighbour(5, Direction.RIGHT)).isEqualTo(3);
        assertThat(MANIFOLD.neighbour(1, Direction.DOWN)).isEqualTo(3);
        assertThat(MANIFOLD.neighbour(2, Direction.DOWN)).isEqualTo(5);
        assertThat(MANIFOLD.neighbour(4, Direction.UP)).isEqualTo(2);
        assertThat(MANIFOLD.neighbour(1, Direction.UP)).isEqualTo(1);
    }
}
