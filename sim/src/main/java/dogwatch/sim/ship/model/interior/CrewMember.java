package dogwatch.sim.ship.model.interior;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import java.util.List;

/** One of the crew members who can be sent to do a task by hand. */
public record CrewMember(String name, Station station) {
    public static final List<CrewMember> ALL = List.of(
            new CrewMember("Okafor", Station.ENGINEERING),
            new CrewMember("Lindqvist", Station.SENSORS),
            new CrewMember("Tanaka", Station.LIFE_SUPPORT));

    public static CrewMember of(Station station) {
        return Lists.find(ALL, member -> member.station == station);
    }
}
