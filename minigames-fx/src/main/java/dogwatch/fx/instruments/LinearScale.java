package dogwatch.fx.instruments;

import dogwatch.sim.contract.Numbers;

/** Maps a range of values to positions along a line on a board, for both drawing and pointer input. */
public record LinearScale(double low, double high, double lowPlace, double highPlace) {
    /** Returns the position of a value. A value off the scale is placed at its nearest end. */
    public double placeOf(double value) {
        return Numbers.lerp(lowPlace, highPlace, (clamp(value) - low) / (high - low));
    }

    public double valueAt(double place) {
        return clamp(Numbers.lerp(low, high, (place - lowPlace) / (highPlace - lowPlace)));
    }

    /** Returns the length on the board of the given range of values. */
    public double lengthOf(double amount) {
        return amount * length() / (high - low);
    }

    public double length() {
        return Math.abs(highPlace - lowPlace);
    }

    public double clamp(double value) {
        return Numbers.clamp(value, low, high);
    }

    boolean covers(double place) {
        return Numbers.inRange(place, Math.min(lowPlace, highPlace), Math.max(lowPlace, highPlace));
    }
}
