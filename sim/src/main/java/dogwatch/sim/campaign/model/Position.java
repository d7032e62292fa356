package dogwatch.sim.campaign.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * Where the ship is, and when. At a port, it is at the start of the next sector.
 *
 * @param sector numbered from 1
 * @param path the stops that the ship has called at in this sector, with the present one last
 * @param lead how many days the pursuer is behind. Below 0, it has overtaken the ship and lies in wait
 */
@RecordBuilder
public record Position(int sector, List<String> path, int day, int lead) implements PositionBuilder.With {
    public Position {
        path = List.copyOf(path);
    }

    public String stopId() {
        return path.get(path.size() - 1);
    }

    /** Returns the position after that many days in which the ship does not move. */
    public Position delayed(int days) {
        return withDay(day + days).withLead(lead - days);
    }
}
