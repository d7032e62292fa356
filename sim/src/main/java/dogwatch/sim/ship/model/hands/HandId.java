package dogwatch.sim.ship.model.hands;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.interior.CrewMember;

/** One of the three hands. */
public enum HandId {
    OKAFOR(Station.ENGINEERING),
    LINDQVIST(Station.SENSORS),
    TANAKA(Station.LIFE_SUPPORT);

    private final Station station;

    HandId(Station station) {
        this.station = station;
    }

    public CrewMember member() {
        return CrewMember.of(station);
    }

    /** Returns the name by which the interior and the tasks know them. */
    public String crewName() {
        return station.crewName();
    }
}
