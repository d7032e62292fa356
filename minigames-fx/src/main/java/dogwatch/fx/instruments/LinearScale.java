package dogwatch.fx.instruments;

import dogwatch.sim.contract.Numbers;

/** A straight scale on a board: where its lowest and highest values are drawn. Drawing and pointing share one. */
public record LinearScale(double low, double high, double lowPlace, double highPlace) {
    /** A value off the scale is drawn at its end. */
    public double placeOf(double value) {
        return Numbers.lerp(lowPlace, highPlace, (clamp(value) - low) / (high - low));
    }

    public double valueAt(double place) {
        return clamp(Numbers.lerp(low, high, (place - lowPlace) / (highPlace - lowPlace)));
    }

    /** How long a stretch of values is on the board. */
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
