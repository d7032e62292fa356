package dogwatch.app.http.wire;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.Habits;
import dogwatch.sim.ship.Lists;
import dogwatch.sim.ship.Moderation;
import dogwatch.sim.ship.Pacing;
import dogwatch.sim.ship.Post;
import dogwatch.sim.ship.Posture;
import dogwatch.sim.ship.Progress;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Timeline;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.incidents.Trouble;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.scope.Sensors;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a ship has moved on. The scenario never changes, and tasks, the timeline and the log mostly grow, so leaving those
 * out keeps a frame to a few kilobytes.
 *
 * @param rest the ship without them
 * @param tasks those that are new or have changed
 */
public record ShipDelta(
        Moving rest,
        List<Task> tasks,
        @Nullable Timeline timeline,
        @Nullable List<Incident> incidents,
        List<ShipState.LogEntry> log) {
    /** The parts that are always sent. */
    public record Moving(
            long now,
            int eventsRun,
            ShipState.Standing standing,
            Posture posture,
            double glitchIntensity,
            List<SystemState> systems,
            Power power,
            Sensors sensors,
            Deck deck,
            List<Trouble> troubles,
            List<Post> posts,
            Habits habits,
            Progress progress,
            Pacing pacing,
            Moderation moderation) {}

    static ShipDelta between(ShipState last, ShipState next) {
        List<Task> changed = IntStream.range(0, next.tasks().size())
                .filter(index -> index >= last.tasks().size()
                        || !next.tasks().get(index).equals(last.tasks().get(index)))
                .mapToObj(next.tasks()::get)
                .toList();
        Timeline timeline = next.progress().timeline();
        int seen =
                last.log().isEmpty() ? 0 : last.log().get(last.log().size() - 1).number();
        return new ShipDelta(
                new Moving(
                        next.now(),
                        next.eventsRun(),
                        next.standing(),
                        next.posture(),
                        next.glitchIntensity(),
                        next.systems(),
                        next.power(),
                        next.sensors(),
                        next.deck(),
                        next.troubles(),
                        next.posts(),
                        next.habits(),
                        next.progress().withTimeline(Timeline.EMPTY),
                        next.pacing(),
                        next.moderation()),
                changed,
                timeline.equals(last.progress().timeline()) ? null : timeline,
                next.incidents().equals(last.incidents()) ? null : next.incidents(),
                Lists.without(next.log(), entry -> entry.number() <= seen));
    }

    ShipState applyTo(ShipState last) {
        Map<String, Task> all = new LinkedHashMap<>();
        Stream.concat(last.tasks().stream(), tasks.stream()).forEach(task -> all.put(task.id(), task));
        return new ShipState(
                        last.scenario(),
                        last.seed(),
                        rest.now,
                        rest.eventsRun,
                        rest.standing,
                        rest.posture,
                        rest.glitchIntensity,
                        rest.systems,
                        rest.power,
                        rest.sensors,
                        rest.deck,
                        requireNonNullElse(incidents, last.incidents()),
                        rest.troubles,
                        List.copyOf(all.values()),
                        rest.posts,
                        rest.habits,
                        rest.progress.withTimeline(
                                requireNonNullElse(timeline, last.progress().timeline())),
                        rest.pacing,
                        rest.moderation,
                        last.log())
                .logging(log);
    }
}
