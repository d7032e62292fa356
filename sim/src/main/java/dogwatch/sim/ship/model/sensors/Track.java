package dogwatch.sim.ship.model.sensors;

/**
 * Where a contact is, and how it moves.
 *
 * @param bearing degrees clockwise from the bow
 * @param range kilometres
 * @param closing kilometres a second towards the ship
 * @param drift degrees a second
 */
public record Track(double bearing, double range, double closing, double drift) {
    public static final double FULL_CIRCLE = 360;

    public Track after(double seconds) {
        return new Track(
                (bearing + drift * seconds + FULL_CIRCLE) % FULL_CIRCLE,
                Math.max(0, range - closing * seconds),
                closing,
                drift);
    }

    public boolean inbound() {
        return closing > 0;
    }
}
