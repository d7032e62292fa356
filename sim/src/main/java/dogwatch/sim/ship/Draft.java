package dogwatch.sim.ship;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A ship in the middle of a command. Every change goes through here and is logged; a refusal just drops the draft. */
final class Draft {
    /** Stops a scenario whose tasks breed without end. Any more are not raised. */
    static final int MOST_TASKS = 1000;

    private static final int LOG_LENGTH = 100;

    private final ShipState before;
    private final Map<SystemId, SystemState> systems = new EnumMap<>(SystemId.class);
    private final List<Incident> incidents;
    private final List<Task> tasks;
    private final List<ShipState.LogEntry> entries = new ArrayList<>();
    private long now;
    private int eventsRun;
    private ShipState.Standing standing;
    private Posture posture;
    private double glitch;

    Draft(ShipState before) {
        this.before = before;
        before.systems().forEach(system -> systems.put(system.id(), system));
        incidents = new ArrayList<>(before.incidents());
        tasks = new ArrayList<>(before.tasks());
        now = before.now();
        eventsRun = before.eventsRun();
        standing = before.standing();
        posture = before.posture();
        glitch = before.glitchIntensity();
    }

    Transition finish() {
        List<ShipState.LogEntry> log = new ArrayList<>(before.log());
        log.addAll(entries);
        List<ShipState.LogEntry> latest = log.subList(Math.max(0, log.size() - LOG_LENGTH), log.size());
        return new Transition(
                new ShipState(
                        scenario(),
                        before.seed(),
                        now,
                        eventsRun,
                        standing,
                        posture,
                        glitch,
                        List.copyOf(systems.values()),
                        incidents,
                        tasks,
                        latest),
                entries);
    }

    void log(ShipEvent event) {
        int earlier = before.log().isEmpty()
                ? 0
                : before.log().get(before.log().size() - 1).number();
        entries.add(new ShipState.LogEntry(earlier + entries.size() + 1, now, event));
    }

    Scenario scenario() {
        return before.scenario();
    }

    long now() {
        return now;
    }

    void passTime(long millis) {
        now += millis;
    }

    /** The next of the scenario's events whose time has come, which from now on counts as run. */
    Optional<Scenario.Event> takeDueEvent() {
        List<Scenario.Event> events = scenario().events();
        boolean due = eventsRun < events.size() && events.get(eventsRun).atMillis() <= now;
        return due ? Optional.of(events.get(eventsRun++)) : Optional.empty();
    }

    boolean running() {
        return standing == ShipState.Standing.RUNNING;
    }

    void endWatch(ShipState.Standing how) {
        standing = how;
        log(new ShipEvent.WatchEnded(how));
    }

    void setPosture(Posture next) {
        if (next != posture) {
            posture = next;
            log(new ShipEvent.PostureChanged(next));
        }
    }

    double glitch() {
        return glitch;
    }

    void setGlitch(double intensity) {
        double next = tidy(Numbers.clamp(intensity, 0, 1));
        if (next != glitch) {
            log(new ShipEvent.GlitchChanged(glitch, next));
            glitch = next;
        }
    }

    private SystemState system(SystemId id) {
        return requireNonNull(systems.get(id));
    }

    double health(SystemId id) {
        return system(id).value();
    }

    void setHealth(SystemId id, double health) {
        SystemState old = system(id);
        SystemState next = SystemState.of(id, tidy(health), old.offline());
        if (next.value() != old.value()) {
            systems.put(id, next);
            log(new ShipEvent.HealthChanged(id, old.value(), next.value()));
        }
    }

    void setOnline(SystemId id, boolean online) {
        SystemState old = system(id);
        if (old.offline() == online) {
            systems.put(id, SystemState.of(id, old.value(), !online));
            log(new ShipEvent.OnlineChanged(id, online));
        }
    }

    /** Rounds away binary dust: three steps of 0.1 must not pass the threshold of 0.3. */
    private static double tidy(double value) {
        double millionths = 1e6;
        return Math.round(value * millionths) / millionths;
    }

    List<Incident> incidents() {
        return List.copyOf(incidents);
    }

    Optional<Incident> incident(String id) {
        return incidents.stream().filter(incident -> incident.id().equals(id)).findFirst();
    }

    void put(Incident incident) {
        if (!incidents.contains(incident)) {
            incidents.removeIf(old -> old.id().equals(incident.id()));
            incidents.add(incident);
            log(new ShipEvent.IncidentChanged(incident));
        }
    }

    List<Task> openTasks() {
        return tasks.stream().filter(Task::open).toList();
    }

    /** The second task from a plan {@code leak} is {@code leak#2}; a scenario's ids cannot hold that sign. */
    void raise(TaskPlan plan) {
        if (tasks.size() >= MOST_TASKS) {
            return;
        }
        long earlier = tasks.stream()
                .filter(task -> task.plan().id().equals(plan.id()))
                .count();
        String id = earlier == 0 ? plan.id() : plan.id() + "#" + (earlier + 1);
        tasks.add(Task.raised(id, plan, now));
        log(new ShipEvent.TaskRaised(id, plan.title(), plan.station()));
    }

    void put(Task task) {
        tasks.replaceAll(old -> old.id().equals(task.id()) ? task : old);
    }

    void end(Task task, Task.Status how) {
        put(task.ended(how, now));
        log(new ShipEvent.TaskEnded(task.id(), task.plan().title(), how));
    }
}
