package dogwatch.sim.scenario;

import java.util.List;

/** A figure of the whole ship, which conditions can test. */
public enum Gauge {
    /** Percent. */
    BATTERY,
    /** Percent of the air tanks. */
    RESERVE,
    /** Percent; at 100 a raider comes. */
    ATTENTION,
    /** Kilometres run. Engines at full output make one a second. */
    DISTANCE,
    /** Percent of the ship that is fit to breathe. */
    AIR,
    /** The health of whoever is worst off. */
    CREW,
    /** Seconds into the watch. */
    TIME,
    /** How many contacts have been classified. */
    IDENTIFIED;

    public static final double FULL = 100;

    /** Those that an outcome or the game master can move. */
    public static final List<Gauge> SETTABLE = List.of(BATTERY, RESERVE, ATTENTION, DISTANCE);
}
