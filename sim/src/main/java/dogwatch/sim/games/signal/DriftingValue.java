package dogwatch.sim.games.signal;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Ticks;

/** A number that drifts at a steady speed, and turns back at its limits and at random moments. */
final class DriftingValue {
    private final double low;
    private final double high;
    private final double step;
    private final SignalOptions.Drift drift;
    private double value;
    private boolean rising;
    private int ticksToTurn;

    DriftingValue(double start, double low, double high, double speed, SignalOptions.Drift drift, Rng rng) {
        this.value = start;
        this.low = low;
        this.high = high;
        this.step = speed * Ticks.SECONDS;
        this.drift = drift;
        redeal(rng);
    }

    double value() {
        return value;
    }

    void tick(Rng rng) {
        value = Numbers.clamp(value + (rising ? step : -step), low, high);
        ticksToTurn--;
        if (ticksToTurn <= 0 || value == low || value == high) {
            rising = !rising;
            ticksToTurn = runTicks(rng);
        }
    }

    /** Re-randomises the direction of drift and the time until it turns. */
    void redeal(Rng rng) {
        rising = rng.chance(0.5);
        ticksToTurn = runTicks(rng);
    }

    private int runTicks(Rng rng) {
        return Ticks.of(rng.between(drift.shortestRunSeconds(), drift.longestRunSeconds()));
    }

    void digest(Digest out) {
        out.add(value).add(low).add(high).add(rising).add(ticksToTurn);
    }
}
