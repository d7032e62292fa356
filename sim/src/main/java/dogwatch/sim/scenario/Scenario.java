package dogwatch.sim.scenario;

import dogwatch.sim.contract.SystemState;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One watch as its author planned it. Tasks and incidents are dormant until an event or an outcome raises them.
 *
 * @param duration the watch's length in seconds
 * @param systems the starting state of every system
 * @param events the timed events, in order of time
 */
@RecordBuilder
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
        Script script)
        implements ScenarioBuilder.With {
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
     * @param id unique in the scenario. An event that only raises something has that part's {@link StoryPart#key}
     * @param cause the cause that the log gives for any damage; null for the scenario's name
     */
    public record Event(
            String id,
            long atMillis,
            @Nullable Posture posture,
            List<Effect> outcomes,
            @Nullable String cause) {
        public Event {
            outcomes = List.copyOf(outcomes);
        }

        private Event withoutId() {
            return new Event("", atMillis, posture, outcomes, cause);
        }

        /** Creates the event that raises a task, an incident, a contact or a decision. */
        public static Event raising(Effect raise, long atMillis) {
            return new Event(StoryPart.madeBy(raise).orElseThrow(), atMillis, null, List.of(raise), null);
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

    /** Returns the speaker of that id, who may be one of the ship's own people. */
    public Optional<Speaker> speaker(String id) {
        return speakers().stream().filter(speaker -> id.equals(speaker.id())).findFirst();
    }

    /** Returns the scenario's own speakers, and then those of the ship's people whose ids it has not taken. */
    public List<Speaker> speakers() {
        List<Speaker> own = script.speakers();
        return Stream.concat(
                        own.stream(),
                        Speaker.CREW.stream()
                                .filter(crew ->
                                        own.stream().noneMatch(speaker -> Objects.equals(speaker.id(), crew.id()))))
                .toList();
    }

    public Optional<Objective> objective(String id) {
        return script.objectives().stream()
                .filter(objective -> objective.id().equals(id))
                .findFirst();
    }

    public Optional<StoryEnding> ending(String id) {
        return script.endings().stream()
                .filter(ending -> ending.id().equals(id))
                .findFirst();
    }

    public Optional<MediaFile> media(String name) {
        return script.media().stream().filter(file -> file.name().equals(name)).findFirst();
    }

    /** Whether the two tell the same story. The ids of their events may differ, as an upgraded save makes up its own. */
    public boolean playsLike(Scenario other) {
        return withoutEventIds().equals(other.withoutEventIds());
    }

    private Scenario withoutEventIds() {
        return withEvents(events.stream().map(Event::withoutId).toList())
                .withScript(script.withTriggers(script.triggers().stream()
                        .map(trigger -> new Script.Trigger(
                                trigger.when(),
                                trigger.delayMillis(),
                                trigger.event().withoutId()))
                        .toList()));
    }
}
