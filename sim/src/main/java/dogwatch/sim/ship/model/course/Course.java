package dogwatch.sim.ship.model.course;

import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Side;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Where the ship is going.
 *
 * @param fork the next fork, if the way has one
 * @param roomsKnownUntil the time until which Command knows who is in which room, having asked Life support
 */
@RecordBuilder
public record Course(
        Lane lane,
        Heading heading,
        @Nullable Fork fork,
        @Nullable Turn turn,
        int forksPassed,
        long roomsKnownUntil) implements CourseBuilder.With {
    public static final Course START = new Course(Lane.OPEN_SPACE, Heading.COURSE, null, null, 0, 0);

    /** A turn that is under way, with its progress from 0 to 1. The ship does not move forward meanwhile. */
    public record Turn(String contactId, Side side, double progress) {}

    public boolean roomsKnown(long now) {
        return now < roomsKnownUntil;
    }
}
