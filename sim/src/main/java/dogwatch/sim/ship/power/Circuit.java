package dogwatch.sim.ship.power;

import dogwatch.sim.contract.SystemId;

/**
 * One consumer on the bus.
 *
 * @param delivered the percent that reaches it, which is less than its setting in a brownout
 * @param heat from 0 to {@link #OVERHEAT}, where damage begins
 * @param overheatedMillis how long it has been at that limit
 */
public record Circuit(Setting setting, double delivered, double heat, long overheatedMillis) {
    public static final double OVERHEAT = 100;

    public SystemId system() {
        return setting.system();
    }

    public boolean overheated() {
        return heat >= OVERHEAT;
    }

    public Circuit withSetting(Setting next) {
        return new Circuit(next, delivered, heat, overheatedMillis);
    }

    public Circuit withDelivered(double next) {
        return new Circuit(setting, next, heat, overheatedMillis);
    }

    public Circuit withHeat(double nextHeat, long nextOverheatedMillis) {
        return new Circuit(setting, delivered, nextHeat, nextOverheatedMillis);
    }
}
