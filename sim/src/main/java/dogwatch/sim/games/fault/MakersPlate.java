package dogwatch.sim.games.fault;

/**
 * The plate on the device, to which any page of the manual may refer.
 *
 * @param stem the serial number without its last digit
 * @param lamps the sum of {@link #BOLT} and {@link #FAN} for the lamps that are on
 */
public record MakersPlate(String stem, int lastDigit, int lamps) {
    static final int BOLT = 1;
    static final int FAN = 2;
    static final int LAMP_STATES = 4;
    static final int HIGHEST_DIGIT = 6;

    MakersPlate withLamps(int next) {
        return new MakersPlate(stem, lastDigit, next);
    }
}
