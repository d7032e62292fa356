package dogwatch.sim.ship.model.sensors;

/**
 * A peak on the spectrum.
 *
 * @param id the id of the incident or order that it belongs to
 * @param frequency from 0 to {@link Sensors#BAND}
 */
public record CarrierSignal(String id, Kind kind, int frequency) {
    /** The greatest distance in frequency at which the tuner catches a carrier. */
    public static final int WIDTH = 3;

    /** What tuning to it does. */
    public enum Kind {
        /** Cuts the scope's range until the tuner filters it out. It hops between frequencies. */
        JAMMER,
        /** A voice or a beacon that the captain wants heard. */
        CALL
    }
}
