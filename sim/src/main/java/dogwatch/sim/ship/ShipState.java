package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import java.util.List;
import java.util.Optional;

/**
 * The whole ship at one moment: what panels draw, and what is saved.
 *
 * @param now milliseconds into the watch
 * @param eventsRun how many of the scenario's events have happened
 * @param log the latest entries, oldest first
 */
public record ShipState(
        Scenario scenario,
        long seed,
        long now,
        int eventsRun,
        Standing standing,
        Posture posture,
        double glitchIntensity,
        List<SystemState> systems,
        List<Incident> incidents,
        List<Task> tasks,
        List<LogEntry> log) {
    /** Whether the watch is still on. */
    public enum Standing {
        RUNNING,
        COMPLETED,
        /** The hull is gone. */
        LOST
    }

    /** Entries are numbered from 1 through the watch. */
    public record LogEntry(int number, long at, ShipEvent event) {}

    public ShipState {
        systems = List.copyOf(systems);
        incidents = List.copyOf(incidents);
        tasks = List.copyOf(tasks);
        log = List.copyOf(log);
    }

    public boolean running() {
        return standing == Standing.RUNNING;
    }

    public SystemState system(SystemId id) {
        return systems.stream().filter(system -> system.id() == id).findFirst().orElseThrow();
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

    public List<Incident> activeIncidents() {
        return incidents.stream()
                .filter(incident -> incident.status() == Incident.Status.ACTIVE)
                .toList();
    }

    /** Those who are not away on a task. */
    public List<CrewMember> freeCrew() {
        return CrewMember.ALL.stream()
                .filter(member -> errandOf(member).isEmpty())
                .toList();
    }

    /** The task that a crew member is doing by hand. */
    public Optional<Task> errandOf(CrewMember member) {
        return tasks.stream()
                .filter(task ->
                        task.work() instanceof Task.ByHand && member.name().equals(task.claimedBy()))
                .findFirst();
    }

    public long count(Task.Status status) {
        return tasks.stream().filter(task -> task.status() == status).count();
    }
}
