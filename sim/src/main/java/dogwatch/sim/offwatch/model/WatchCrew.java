package dogwatch.sim.offwatch.model;

import java.util.List;
import java.util.stream.Stream;

/** Who has held a station in the watch of that id. They are paid for it even if they have since gone below. */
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
