package dogwatch.sim.ship.rules.power;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.power.Circuit;
import dogwatch.sim.ship.model.power.CircuitSetting;
import dogwatch.sim.ship.rules.RefitEffects;
import java.util.OptionalDouble;

/** How circuits warm and cool. Rates are points of heat a second. */
public final class Heat {
    /** The highest step of the fader at which full coolant keeps a circuit from warming. */
    public static final int SUSTAINABLE_POWER = 180;

    /** The heating rate at 200% power, which takes a circuit from rest to its limit in 30 s. */
    private static final double FULL_OVERDRIVE = 2.85;

    private static final double PER_COOLANT_UNIT = 0.5;
    private static final double COOLING_AT_NOMINAL = 0.8;
    private static final double COOLING_WHEN_OFF = 4;
    private static final double NEAR_A_STAR = 0.5;

    private Heat() {}

    /** Returns a circuit's heating rate. A damaged coolant system makes each unit of coolant less effective. */
    public static double rate(ShipState ship, double power, int coolant) {
        double share = power / CircuitSetting.NOMINAL;
        double own =
                share > 1 ? FULL_OVERDRIVE * (share - 1) : -Numbers.lerp(COOLING_WHEN_OFF, COOLING_AT_NOMINAL, share);
        double star = ship.course().lane() == Lane.STAR && power > 0 ? NEAR_A_STAR : 0;
        return own + star - coolant * PER_COOLANT_UNIT * ship.healthFraction(SystemId.COOLANT);
    }

    public static double rate(ShipState ship, Circuit circuit) {
        if (ship.refits().chills(circuit.system())) {
            return 0;
        }
        return rate(ship, circuit.delivered(), circuit.setting().coolant())
                + RefitEffects.extraHeat(ship, circuit.system());
    }

    /** Returns the seconds until the circuit overheats, or empty if it is not warming. */
    public static OptionalDouble secondsToOverheat(ShipState ship, Circuit circuit) {
        double rate = rate(ship, circuit);
        return rate > 0 ? OptionalDouble.of((Circuit.OVERHEAT - circuit.heat()) / rate) : OptionalDouble.empty();
    }
}
