package dogwatch.sim.ship.model.power;

import dogwatch.sim.contract.SystemId;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * One consumer on the bus.
 *
 * @param delivered the percent that reaches it, which is less than its setting in a brownout
 * @param heat from 0 to {@link #OVERHEAT}, where damage begins
 * @param overheatedMillis how long it has been at that limit
 */
@RecordBuilder
public record Circuit(CircuitSetting setting, double delivered, double heat, long overheatedMillis)
        implements CircuitBuilder.With {
    public static final double OVERHEAT = 100;

    private static final double RESTING_AT_NOMINAL = 15;

    /** The heat that a circuit cools down to at that power. */
    public static double restingHeat(double power) {
        return RESTING_AT_NOMINAL * Math.min(1, power / CircuitSetting.NOMINAL);
    }

    public SystemId system() {
        return setting.system();
    }

    public boolean overheated() {
        return heat >= OVERHEAT;
    }
}
