package dogwatch.sim.games.coolant;

import dogwatch.sim.contract.Numbers;

/** A range of temperatures, ends included. */
public record TemperatureBand(double low, double high) {
    public boolean holds(double temperature) {
        return Numbers.inRange(temperature, low, high);
    }

    public double centre() {
        return (low + high) / 2;
    }

    /** Returns how many degrees outside the band the temperature is, or 0 inside it. */
    double excess(double temperature) {
        return Math.abs(temperature - Numbers.clamp(temperature, low, high));
    }
}
