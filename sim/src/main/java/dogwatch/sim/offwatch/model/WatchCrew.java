package dogwatch.sim.offwatch.model;

import java.util.List;
import java.util.stream.Stream;

/** The players who have held a station in a watch. They are paid for it even if they have since left their station. */
public record WatchCrew(String watchId, List<PersonId> people) {
    public static final WatchCrew EMPTY = new WatchCrew("", List.of());

    public WatchCrew {
        people = List.copyOf(people);
    }

    public WatchCrew joinedBy(WatchCrew now) {
        return watchId.equals(now.watchId)
                ? new WatchCrew(
                        watchId,
                        Stream.concat(people.stream(), now.people.stream())
                                .distinct()
                                .toList())
                : now;
    }
}
