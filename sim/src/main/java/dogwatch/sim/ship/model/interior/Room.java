package dogwatch.sim.ship.model.interior;

import dogwatch.sim.scenario.Compartment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;

/**
 * One compartment as it stands.
 *
 * @param temperature degrees Celsius
 * @param fire from 0, for none, to 1
 * @param hole from 0, for none, to 1
 * @param venting whether its vent is open to space
 * @param scrubbing whether one of the air plant's two boosters is on it
 */
@RecordBuilder
public record Room(
        Compartment id, Gas gas, double temperature, double fire, double hole, boolean venting, boolean scrubbing)
        implements RoomBuilder.With {
    public static final double NORMAL_TEMPERATURE = 21;

    /** The lowest breathable pressure, in kilopascals. */
    public static final double LEAST_PRESSURE = 55;

    /** The lowest breathable partial pressure of oxygen, in kilopascals. */
    public static final double LEAST_OXYGEN = 11;

    /** The highest breathable level of carbon dioxide, in percent. */
    public static final double MOST_CARBON_DIOXIDE = 5;

    public static final double MOST_FUMES = 0.35;
    public static final double MOST_TEMPERATURE = 60;

    private static final double CLEAN_CARBON_DIOXIDE = 2;
    private static final double CLEAN_FUMES = 0.08;
    private static final double PERCENT = 100;

    public static Room fresh(Compartment id) {
        return new Room(id, Gas.fresh(Gas.NORMAL_PRESSURE * id.volume()), NORMAL_TEMPERATURE, 0, 0, false, false);
    }

    /** Returns the pressure in kilopascals. */
    public double pressure() {
        return gas.total() / id.volume();
    }

    /** Returns the partial pressure of oxygen, in kilopascals. */
    public double oxygenPressure() {
        return gas.oxygen() / id.volume();
    }

    public double carbonDioxidePercent() {
        return percent(gas.carbonDioxide());
    }

    private double percent(double amount) {
        return gas.total() > 0 ? PERCENT * amount / gas.total() : 0;
    }

    /** Returns the concentration of fumes, from 0 to 1. */
    public double fumes() {
        return Math.min(1, gas.fumes() / id.volume());
    }

    public boolean burning() {
        return fire > 0;
    }

    public boolean holed() {
        return hole > 0;
    }

    /** The worst thing that would hurt someone here. */
    public Optional<Harm> harm() {
        if (burning()) {
            return Optional.of(Harm.FIRE);
        } else if (pressure() < LEAST_PRESSURE) {
            return Optional.of(Harm.THIN_AIR);
        } else if (oxygenPressure() < LEAST_OXYGEN) {
            return Optional.of(Harm.NO_OXYGEN);
        } else if (temperature > MOST_TEMPERATURE) {
            return Optional.of(Harm.HEAT);
        } else if (fumes() > MOST_FUMES) {
            return Optional.of(Harm.FUMES);
        }
        return carbonDioxidePercent() > MOST_CARBON_DIOXIDE ? Optional.of(Harm.CARBON_DIOXIDE) : Optional.empty();
    }

    public boolean breathable() {
        return harm().isEmpty();
    }

    public boolean clean() {
        return carbonDioxidePercent() < CLEAN_CARBON_DIOXIDE && fumes() < CLEAN_FUMES;
    }
}
