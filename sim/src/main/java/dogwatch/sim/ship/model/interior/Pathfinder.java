package dogwatch.sim.ship.model.interior;

import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds routes between the ship's compartments. */
public final class Pathfinder {
    private Pathfinder() {}

    /** The shortest way to a wanted room, without the room it starts in; empty if there is none. */
    public static List<Compartment> toNearest(
            Compartment from, Predicate<Compartment> wanted, Predicate<Door> passable) {
        Set<Compartment> seen = EnumSet.of(from);
        Deque<List<Compartment>> ways = new ArrayDeque<>();
        ways.add(List.of(from));
        while (!ways.isEmpty()) {
            List<Compartment> way = ways.removeFirst();
            Compartment end = way.get(way.size() - 1);
            if (wanted.test(end)) {
                return way.subList(1, way.size());
            }
            for (Door door : end.doors()) {
                if (passable.test(door) && seen.add(door.beyond(end))) {
                    ways.add(Stream.concat(way.stream(), Stream.of(door.beyond(end)))
                            .toList());
                }
            }
        }
        return List.of();
    }
}
