package dogwatch.sim.ship;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import java.util.List;

/** One of the hands who can be sent to a task. */
public record CrewMember(String name, Station station) {
    public static final List<CrewMember> ALL = List.of(
            new CrewMember("Okafor", Station.ENGINEERING),
            new CrewMember("Lindqvist", Station.SENSORS),
            new CrewMember("Tanaka", Station.LIFE_SUPPORT));

    public static CrewMember of(Station station) {
        return ALL.get(Keys.position(station));
    }
}
