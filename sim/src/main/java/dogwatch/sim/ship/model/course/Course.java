package dogwatch.sim.ship.model.course;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Where the ship is going. */
@RecordBuilder
public record Course(boolean stopped) implements CourseBuilder.With {
    public static final Course START = new Course(false);
}
