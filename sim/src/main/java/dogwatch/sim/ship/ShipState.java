package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.ship.deck.Deck;
import dogwatch.sim.ship.incidents.Trouble;
import dogwatch.sim.ship.power.Power;
import dogwatch.sim.ship.power.Setting;
import dogwatch.sim.ship.scope.Sensors;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole ship at one moment: what panels draw, and what is saved.
 *
 * @param now milliseconds into the watch
 * @param eventsRun how many of the scenario's timed events have happened
 * @param systems in the order of {@link SystemId}
 * @param troubles the incidents that are at work on the ship
 * @param posts in the order of {@link Station}
 * @param log the latest entries, oldest first
 */
@RecordBuilder
public record ShipState(
        Scenario scenario,
        long seed,
        long now,
        int eventsRun,
        Standing standing,
        Posture posture,
        double glitchIntensity,
        List<SystemState> systems,
        Power power,
        Sensors sensors,
        Deck deck,
        List<Incident> incidents,
        List<Trouble> troubles,
        List<Task> tasks,
        List<Post> posts,
        Habits habits,
        Progress progress,
        Pacing pacing,
        Moderation moderation,
        List<LogEntry> log)
        implements ShipStateBuilder.With {
    private static final int LOG_LENGTH = 100;

    /** Whether the watch is still on. */
    public enum Standing {
        RUNNING,
        COMPLETED,
        /** The hull is gone. */
        LOST,
        /** Everyone is down. */
        CREW_LOST
    }

    /** Entries are numbered from 1 through the watch. */
    public record LogEntry(int number, long at, ShipEvent event) {}

    public ShipState {
        systems = List.copyOf(systems);
        incidents = List.copyOf(incidents);
        troubles = List.copyOf(troubles);
        tasks = List.copyOf(tasks);
        posts = List.copyOf(posts);
        log = List.copyOf(log);
    }

    /** The ship before anything has happened to it. */
    public static ShipState fresh(Scenario scenario, long seed) {
        Script script = scenario.script();
        Power power = Power.cruising(script.start().battery());
        return new ShipState(
                scenario,
                seed,
                0,
                0,
                Standing.RUNNING,
                scenario.posture(),
                scenario.glitchIntensity(),
                scenario.systems(),
                power,
                Sensors.CLEAR,
                Deck.fresh(script.start().reserve()),
                List.of(),
                List.of(),
                List.of(),
                Stream.of(Station.values())
                        .map(station -> Post.opening(
                                station, ShipTime.millis(script.opensAt().get(Keys.position(station)))))
                        .toList(),
                new Habits(power.settings(), false, List.of()),
                Progress.START,
                Pacing.START,
                Moderation.NONE,
                List.of());
    }

    /** Without the secrets of the scope that have not reached the station. With none, as the whole ship knows it. */
    public ShipState seenFrom(@Nullable Station station) {
        return sensors.contacts().isEmpty() ? this : withSensors(sensors.seenFrom(station));
    }

    /** With more in the log, of which only the latest is kept. */
    public ShipState logging(List<LogEntry> entries) {
        if (entries.isEmpty()) {
            return this;
        }
        List<LogEntry> all = new ArrayList<>(log);
        all.addAll(entries);
        return withLog(all.subList(Math.max(0, all.size() - LOG_LENGTH), all.size()));
    }

    public boolean running() {
        return standing == Standing.RUNNING;
    }

    public SystemState system(SystemId id) {
        return systems.get(Keys.position(id));
    }

    /** Health from 0 to 1, and 0 while offline. */
    public double soundness(SystemId id) {
        SystemState system = system(id);
        return system.offline() ? 0 : system.value() / SystemState.FULL;
    }

    /** Power times health, from 0 to 2. A system with no circuit of its own always has full power. */
    public double output(SystemId id) {
        return soundness(id) * (Power.CONSUMERS.contains(id) ? power.circuit(id).delivered() / Setting.NOMINAL : 1);
    }

    public Post post(Station station) {
        return posts.get(Keys.position(station));
    }

    public Optional<Post> postOf(String player) {
        return posts.stream().filter(post -> player.equals(post.player())).findFirst();
    }

    public long players() {
        return posts.stream().filter(post -> post.player() != null).count();
    }

    public Optional<Task> task(String id) {
        return tasks.stream().filter(task -> task.id().equals(id)).findFirst();
    }

    public Optional<Task> taskOfAttempt(String attemptId) {
        return tasks.stream()
                .filter(task -> task.work() instanceof Task.Attempt attempt
                        && attempt.id().equals(attemptId))
                .findFirst();
    }

    public List<Task> openTasks() {
        return tasks.stream().filter(Task::open).toList();
    }

    public Optional<Incident> incident(String id) {
        return incidents.stream().filter(incident -> incident.id().equals(id)).findFirst();
    }

    public List<Incident> activeIncidents() {
        return incidents.stream()
                .filter(incident -> incident.status() == Incident.Status.ACTIVE)
                .toList();
    }

    /** Those who are on their feet and not away on a task. */
    public List<CrewMember> freeCrew() {
        return CrewMember.ALL.stream()
                .filter(member -> errandOf(member.name()).isEmpty()
                        && !deck.person(member.name()).down())
                .toList();
    }

    /** The task that a crew member is doing by hand. */
    public Optional<Task> errandOf(String name) {
        for (Task task : tasks) {
            if (task.work() instanceof Task.ByHand && name.equals(task.claimedBy())) {
                return Optional.of(task);
            }
        }
        return Optional.empty();
    }

    /** Withdrawn tasks are not counted. */
    public long count(Task.Status status) {
        return tasks.stream()
                .filter(task -> task.status() == status && !task.withdrawn())
                .count();
    }
}
