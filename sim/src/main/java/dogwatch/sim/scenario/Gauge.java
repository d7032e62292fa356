package dogwatch.sim.scenario;

import java.util.List;

/** A figure of the whole ship, which conditions can test. */
public enum Gauge {
    /** The battery's charge, in percent. */
    BATTERY,
    /** The air left in the tanks, in percent. */
    RESERVE,
    /** The attention that the ship has drawn, in percent. At 100 a raider comes. */
    ATTENTION,
    /** Kilometres travelled. Engines at 100% output cover one a second. */
    DISTANCE,
    /** Percent of the ship that is fit to breathe. */
    AIR,
    /** The health of whoever is worst off. */
    CREW,
    /** Seconds into the watch. */
    TIME,
    /** How many contacts have been classified. */
    IDENTIFIED,
    /** The crew's spirits, from 0 to 100. */
    MORALE,
    /** What the voyage will earn. */
    PAY,
    /** Repair parts, including those that the stores can give. */
    PARTS;

    public static final double FULL = 100;

    /** The gauges that an effect or the game master can set. */
    public static final List<Gauge> SETTABLE = List.of(BATTERY, RESERVE, ATTENTION, DISTANCE, MORALE, PAY, PARTS);

    /** Returns the highest value that it can be set to. */
    public double most() {
        return this == DISTANCE || this == PAY ? Condition.NO_LIMIT : FULL;
    }
}
