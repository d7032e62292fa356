package dogwatch.sim.scenario;

import dogwatch.sim.contract.SystemState;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One watch as its author planned it. Tasks and incidents are dormant until an event or an outcome raises them.
 *
 * @param duration the watch's length in seconds
 * @param systems the starting state of every system
 * @param events the timed events, in order of time
 */
public record Scenario(
        String name,
        String description,
        int duration,
        Posture posture,
        double glitchIntensity,
        List<SystemState> systems,
        List<IncidentPlan> incidents,
        List<TaskPlan> tasks,
        List<Event> events,
        Script script) {
    public Scenario {
        systems = List.copyOf(systems);
        incidents = List.copyOf(incidents);
        tasks = List.copyOf(tasks);
        events = events.stream()
                .sorted(Comparator.comparingLong(Event::atMillis))
                .toList();
    }

    /**
     * Something that happens at a set time.
     *
     * @param cause the cause that the log gives for any damage; null for the scenario's name
     */
    public record Event(
            long atMillis,
            @Nullable Posture posture,
            List<Effect> outcomes,
            @Nullable String cause) {
        public Event {
            outcomes = List.copyOf(outcomes);
        }
    }

    public Optional<TaskPlan> task(String id) {
        return tasks.stream().filter(task -> task.id().equals(id)).findFirst();
    }

    public Optional<IncidentPlan> incident(String id) {
        return incidents.stream().filter(incident -> incident.id().equals(id)).findFirst();
    }

    public Optional<ContactPlan> contact(String id) {
        return script.contacts().stream()
                .filter(contact -> contact.id().equals(id))
                .findFirst();
    }

    public Optional<DecisionPlan> decision(String id) {
        return script.decisions().stream()
                .filter(decision -> decision.id().equals(id))
                .findFirst();
    }

    /** Whether any of its tasks is a lesson. */
    public boolean teaches() {
        return tasks.stream().anyMatch(task -> task.terms().urgency() == TaskTerms.Urgency.LESSON);
    }
}
