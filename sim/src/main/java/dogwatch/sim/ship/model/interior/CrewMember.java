package dogwatch.sim.ship.model.interior;

import dogwatch.sim.contract.Station;
import java.util.List;

/** One of the crew members who walk the ship, and can be sent to do a task by hand. */
public record CrewMember(String name, Station station) {
    public static final List<CrewMember> ALL =
            List.of(of(Station.ENGINEERING), of(Station.SENSORS), of(Station.LIFE_SUPPORT));

    public static CrewMember of(Station station) {
        return new CrewMember(station.crewName(), station);
    }
}
