package dogwatch.sim.deck.life;

import java.util.List;
import java.util.stream.Stream;

/** Who has held a station in the watch of that id. They are paid for it even if they have since gone below. */
public record Roll(String watchId, List<Who> people) {
    static final Roll EMPTY = new Roll("", List.of());

    public Roll {
        people = List.copyOf(people);
    }

    Roll joinedBy(Roll now) {
        return watchId.equals(now.watchId)
                ? new Roll(
                        watchId,
                        Stream.concat(people.stream(), now.people.stream())
                                .distinct()
                                .toList())
                : now;
    }
}
