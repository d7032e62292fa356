package dogwatch.sim.ship.model.interior;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.scenario.Gauge;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A crew member in the ship's interior.
 *
 * @param goal where they are going; their own room when they stand still
 * @param next the room that they are walking into, if any
 * @param stride how far they have come towards it, from 0 to 1
 * @param staysUntil after an order to move, the time before which they will not go back to their task
 * @param down too hurt to work or to save themselves, though they can still crawl where they are told
 * @param suffering what is currently hurting them
 */
@RecordBuilder
public record Person(
        String name,
        Compartment room,
        Compartment goal,
        @Nullable Compartment next,
        double stride,
        long staysUntil,
        double health,
        boolean down,
        @Nullable Harm suffering)
        implements PersonBuilder.With {

    static Person atPost(CrewMember member) {
        Compartment post = Compartment.postOf(member.station());
        return new Person(member.name(), post, post, null, 0, 0, Gauge.FULL, false, null);
    }

    public boolean arrived() {
        return room == goal;
    }

    /** Returns the first door on the shortest way to their goal, whether it is open or not. */
    public Optional<Door> doorAhead() {
        return Pathfinder.toNearest(room, each -> each == goal, door -> true).stream()
                .findFirst()
                .map(first -> Lists.find(room.doors(), door -> door.touches(first)));
    }

    /** Whether they want to be in another room, and have no open way there. */
    public boolean trapped() {
        return !arrived() && next == null;
    }
}
