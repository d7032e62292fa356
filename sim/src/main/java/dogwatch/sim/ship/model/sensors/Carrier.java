package dogwatch.sim.ship.model.sensors;

/**
 * A peak on the spectrum.
 *
 * @param id the incident's or the order's that it belongs to
 * @param frequency from 0 to {@link Sensors#BAND}
 */
public record Carrier(String id, Kind kind, int frequency) {
    /** The tuner catches a carrier that is this near. */
    public static final int WIDTH = 3;

    /** What tuning to it does. */
    public enum Kind {
        /** Cuts the scope's range until the tuner filters it out. It hops. */
        JAMMER,
        /** A voice or a beacon that the captain wants heard. */
        CALL
    }
}
