package dogwatch.sim.ship.model.power;

import dogwatch.sim.contract.SystemId;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What the engineer has asked of one consumer.
 *
 * @param power percent, from 0 to {@link #MOST_POWER}
 * @param coolant units, from 0 to {@link #MOST_COOLANT}
 * @param open whether its breaker is open, which cuts it off
 */
@RecordBuilder
public record CircuitSetting(SystemId system, int power, int coolant, boolean open)
        implements CircuitSettingBuilder.With {
    public static final int NOMINAL = 100;
    public static final int MOST_POWER = 200;
    public static final int POWER_STEP = 10;
    public static final int MOST_COOLANT = 5;

    public int demand() {
        return open ? 0 : power;
    }
}
