package dogwatch.sim.ship.model.course;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Lane;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The place ahead where the way divides. One contact lies in each lane, for Sensors to find.
 *
 * @param number which fork of the watch this is, from 1
 * @param kilometres how far the ship has still to fly to it
 * @param lanes two or three different lanes, from port to starboard
 */
@RecordBuilder
public record Fork(
        int number,
        double kilometres,
        List<Lane> lanes,
        @Nullable Lane chosen) implements ForkBuilder.With {

    public Fork {
        lanes = List.copyOf(lanes);
    }

    public String decisionId() {
        return "fork~" + number;
    }

    /** Returns the id of the contact that lies in the lane. */
    public String contactIn(Lane lane) {
        return "lane~" + number + "-" + Keys.of(lane);
    }

    /** Returns the lane in which the contact lies, if it is one of this fork's. */
    public Optional<Lane> laneOf(String contactId) {
        return lanes.stream().filter(lane -> contactIn(lane).equals(contactId)).findFirst();
    }

    /** Returns the lane that the ship takes if nobody chooses, which is the one most like open space. */
    public Lane usual() {
        return Collections.min(lanes, Comparator.comparingDouble(lane -> Math.abs(lane.pace() - 1)));
    }

    /** Returns the lane that the ship will take as things stand. */
    public Lane taken() {
        return chosen == null ? usual() : chosen;
    }
}
