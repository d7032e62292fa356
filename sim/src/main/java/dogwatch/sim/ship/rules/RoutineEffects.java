package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;

/** Short names for the gains and losses in the tables of routine orders and calls. */
public final class RoutineEffects {
    private RoutineEffects() {}

    public static Effect health(SystemId system, double change) {
        return new Effect.AdjustValue(system, change);
    }

    public static Effect pay(double change) {
        return new Effect.AdjustGauge(Gauge.PAY, change);
    }

    public static Effect morale(double change) {
        return new Effect.AdjustGauge(Gauge.MORALE, change);
    }

    public static Effect parts(double change) {
        return new Effect.AdjustGauge(Gauge.PARTS, change);
    }

    public static Effect battery(double change) {
        return new Effect.AdjustGauge(Gauge.BATTERY, change);
    }

    public static Effect air(double change) {
        return new Effect.AdjustGauge(Gauge.RESERVE, change);
    }

    public static Effect attention(double change) {
        return new Effect.AdjustGauge(Gauge.ATTENTION, change);
    }

    public static Effect distance(double change) {
        return new Effect.AdjustGauge(Gauge.DISTANCE, change);
    }
}
