package dogwatch.sim.ship.power;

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
public record Circuit(Setting setting, double delivered, double heat, long overheatedMillis)
        implements CircuitBuilder.With {
    public static final double OVERHEAT = 100;

    public SystemId system() {
        return setting.system();
    }

    public boolean overheated() {
        return heat >= OVERHEAT;
    }
}
