package dogwatch.stations.shipplan;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.interior.Interior;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/**
 * Turns a person's room, next room and stride into a smooth walk. A stride ends in the doorway, so a figure is always
 * drawn in the room whose air it breathes.
 */
final class WalkAnimation {
    private static final double STROLL_SPEED = 110;
    private static final double CATCH_UP_SECONDS = 0.5;

    private final Station hand;
    private @Nullable Person person;
    private List<Point2D> path = List.of();
    private double length;
    private double strideAtStart;
    private double covered;
    private Point2D at = Point2D.ZERO;

    WalkAnimation(Station hand) {
        this.hand = hand;
    }

    Point2D at() {
        return at;
    }

    void follow(Person next) {
        Person before = person;
        person = next;
        if (before != null && before.room() == next.room() && before.next() == next.next()) {
            return;
        }
        Optional<Door> entry = before == null ? Optional.empty() : between(before.room(), next.room());
        if (before == null || (before.room() != next.room() && entry.isEmpty())) {
            at = PlanLayout.place(next.room(), hand);
        }
        List<Point2D> stops = new ArrayList<>(List.of(at));
        entry.ifPresent(door -> stops.addAll(List.of(PlanLayout.doorway(door), PlanLayout.inside(next.room(), door))));
        between(next.room(), next.next())
                .ifPresentOrElse(
                        door -> stops.addAll(List.of(PlanLayout.inside(next.room(), door), PlanLayout.doorway(door))),
                        () -> stops.add(PlanLayout.place(next.room(), hand)));
        path = stops;
        length = IntStream.range(1, stops.size())
                .mapToDouble(i -> stops.get(i).distance(stops.get(i - 1)))
                .sum();
        strideAtStart = next.stride();
        covered = 0;
    }

    void advance(double seconds) {
        if (person == null) {
            return;
        } else if (person.next() == null) {
            covered = Math.min(length, covered + STROLL_SPEED * seconds);
        } else {
            double share = Math.max(0, person.stride() - strideAtStart) / (1 - strideAtStart);
            covered = Ease.follow(covered, share * length, seconds, CATCH_UP_SECONDS);
        }
        at = along(covered);
    }

    /** Returns the route from the next door to the person's goal, or an empty list if they are not moving. */
    List<Point2D> wayAhead(Interior interior) {
        List<Point2D> way = new ArrayList<>();
        if (person == null || person.next() == null) {
            return way;
        }
        Compartment from = person.room();
        for (Compartment to : interior.route(from, person.goal())) {
            Door door = between(from, to).orElseThrow();
            way.addAll(List.of(PlanLayout.inside(from, door), PlanLayout.inside(to, door)));
            from = to;
        }
        way.add(PlanLayout.place(person.goal(), hand));
        return way;
    }

    private Point2D along(double distance) {
        double left = distance;
        for (int i = 1; i < path.size(); i++) {
            double stretch = path.get(i).distance(path.get(i - 1));
            if (left < stretch) {
                return path.get(i - 1).interpolate(path.get(i), left / stretch);
            }
            left -= stretch;
        }
        return path.get(path.size() - 1);
    }

    private static Optional<Door> between(Compartment from, @Nullable Compartment to) {
        return from.doors().stream().filter(door -> door.beyond(from) == to).findFirst();
    }
}
