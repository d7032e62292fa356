package dogwatch.sim.ship.model.sensors;

/**
 * Where a contact is, and how it moves.
 *
 * @param bearing degrees clockwise from the ship's course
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

    /** Creates the track of a contact that lies still, so many kilometres ahead and to starboard. */
    public static Track at(double ahead, double abeam) {
        double bearing = (StrictMath.toDegrees(StrictMath.atan2(abeam, ahead)) + FULL_CIRCLE) % FULL_CIRCLE;
        return new Track(bearing, Math.sqrt(ahead * ahead + abeam * abeam), 0, 0);
    }

    /** Returns the kilometres that the contact lies ahead of the ship. They are negative if it is astern. */
    public double ahead() {
        return range * StrictMath.cos(StrictMath.toRadians(bearing));
    }

    /** Returns the kilometres that the contact lies to starboard. They are negative if it is to port. */
    public double abeam() {
        return range * StrictMath.sin(StrictMath.toRadians(bearing));
    }

    public boolean inbound() {
        return closing > 0;
    }
}
