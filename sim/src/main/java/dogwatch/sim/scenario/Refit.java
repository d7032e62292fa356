package dogwatch.sim.scenario;

import dogwatch.sim.contract.Station;

/** Equipment that a campaign's ship can buy in port. Stored by name, so a constant is never renamed. */
public enum Refit {
    HEAT_SINK(Station.ENGINEERING),
    EMERGENCY_CELL(Station.ENGINEERING),
    FABRICATOR(Station.ENGINEERING),
    BYPASS(Station.ENGINEERING),
    THIRD_LOCK(Station.SENSORS),
    DECOY(Station.SENSORS),
    PROBE(Station.SENSORS),
    POINT_DEFENCE(Station.SENSORS),
    SICK_BAY(Station.LIFE_SUPPORT),
    PATCH_GEL(Station.LIFE_SUPPORT),
    ICE_SCOOP(Station.LIFE_SUPPORT),
    BLAST_DOORS(Station.LIFE_SUPPORT),
    AFTERBURNER(Station.COMMAND),
    GRAPPLE(Station.COMMAND),
    FALSE_COLOURS(Station.COMMAND),
    INTERCOM(Station.COMMAND);

    /** How many the ship has room for. */
    public static final int MOST_ABOARD = 6;

    private final Station station;

    Refit(Station station) {
        this.station = station;
    }

    /** Returns the station whose play it changes. */
    public Station station() {
        return station;
    }
}
