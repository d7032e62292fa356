package dogwatch.app.format.scenario;

import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.scenario.TaskPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One point of a story at which outcomes run. The checker and the chart both see a scenario as a list of these.
 *
 * @param id the event's id, the task's, or the decision's
 * @param option the option's id, for an option
 * @param needs the key of the part that must have been raised first, for a task or an option
 * @param when the conditions that must hold first
 * @param notBefore the earliest time, in milliseconds
 * @param delay the milliseconds that pass between its conditions and its outcomes
 */
record StoryStep(
        Kind kind,
        String id,
        @Nullable String option,
        @Nullable String needs,
        List<Condition> when,
        long notBefore,
        long delay,
        List<Effect> outcomes) {
    enum Kind {
        TIMED_EVENT,
        /** The first of an event's repeats, which stands for them all. */
        REPEATED_EVENT,
        TRIGGER,
        STANDBY_EVENT,
        OPTION,
        TASK_DONE,
        TASK_MISSED
    }

    static List<StoryStep> of(Scenario scenario) {
        List<StoryStep> steps = new ArrayList<>();
        Set<String> ids = scenario.events().stream().map(Scenario.Event::id).collect(Collectors.toSet());
        for (Scenario.Event event : scenario.events()) {
            if (!event.id().contains(EventReader.REPEAT)) {
                boolean repeated = ids.contains(event.id() + EventReader.REPEAT + 2);
                steps.add(ofEvent(repeated ? Kind.REPEATED_EVENT : Kind.TIMED_EVENT, event, List.of(), 0));
            }
        }
        Script script = scenario.script();
        script.triggers()
                .forEach(trigger ->
                        steps.add(ofEvent(Kind.TRIGGER, trigger.event(), trigger.when(), trigger.delayMillis())));
        script.standbyEvents().forEach(event -> steps.add(ofEvent(Kind.STANDBY_EVENT, event, List.of(), 0)));
        for (DecisionPlan decision : script.decisions()) {
            String key = StoryPart.DECISION.key(decision.id());
            decision.options()
                    .forEach(option -> steps.add(new StoryStep(
                            Kind.OPTION, decision.id(), option.id(), key, option.when(), 0, 0, option.outcomes())));
        }
        for (TaskPlan task : scenario.tasks()) {
            String key = StoryPart.TASK.key(task.id());
            List<Effect> missed = Stream.concat(task.onFailure().stream(), task.onExpire().stream())
                    .distinct()
                    .toList();
            // The game master or a prop can end a task whatever its order asks for, so its goals are not conditions
            // here.
            steps.add(new StoryStep(Kind.TASK_DONE, task.id(), null, key, List.of(), 0, 0, task.onSuccess()));
            steps.add(new StoryStep(Kind.TASK_MISSED, task.id(), null, key, List.of(), 0, 0, missed));
        }
        return steps;
    }

    private static StoryStep ofEvent(Kind kind, Scenario.Event event, List<Condition> when, long delay) {
        return new StoryStep(kind, event.id(), null, null, when, event.atMillis(), delay, event.outcomes());
    }

    boolean ofATask() {
        return kind == Kind.TASK_DONE || kind == Kind.TASK_MISSED;
    }
}
