package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.FileProblems;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.power.CircuitSetting;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the parts of a well-formed scenario that can never happen, or never be met. */
final class ScenarioCheck {
    private final Scenario scenario;
    private final FileProblems found;

    /** Every effect that could run in some watch. A task is recorded as a spawn with a count of 1. */
    private final Set<Effect> reachable = new HashSet<>();

    private ScenarioCheck(Scenario scenario, String source) {
        this.scenario = scenario;
        found = new FileProblems(source);
    }

    /** Returns the warnings. The file must have been read without errors, so that its entries match the scenario's. */
    static List<String> warnings(LenientJsonNode root, ScenarioIds ids, Scenario scenario, String source) {
        ScenarioCheck check = new ScenarioCheck(scenario, source);
        check.followOutcomes();
        check.neverRaised(ids.tasks(), "task", id -> new Effect.SpawnTask(id, 1));
        check.neverRaised(ids.incidents(), "incident", Effect.SpawnIncident::new);
        check.neverRaised(ids.contacts(), "contact", Effect.SpawnContact::new);
        check.neverRaised(ids.decisions(), "decision", Effect.OpenDecision::new);
        check.lateEvents(root);
        check.conditions(root, ids);
        return check.found.conclude();
    }

    private void followOutcomes() {
        Deque<Effect> next = new ArrayDeque<>();
        scenario.events().stream().filter(this::inTime).forEach(event -> next.addAll(event.outcomes()));
        List<Script.Trigger> waiting = new ArrayList<>(scenario.script().triggers());
        do {
            while (!next.isEmpty()) {
                follow(next.remove(), next);
            }
            List<Script.Trigger> ready = waiting.stream()
                    .filter(trigger ->
                            inTime(trigger.event()) && trigger.when().stream().allMatch(this::subjectAppears))
                    .toList();
            waiting.removeAll(ready);
            ready.forEach(trigger -> next.addAll(trigger.event().outcomes()));
        } while (!next.isEmpty());
    }

    private void follow(Effect effect, Deque<Effect> next) {
        if (!(effect instanceof Effect.SpawnTask spawn)) {
            if (reachable.add(effect) && effect instanceof Effect.OpenDecision open) {
                scenario.decision(open.target())
                        .ifPresent(decision -> decision.options().forEach(option -> next.addAll(option.outcomes())));
            }
        } else if (reachable.add(new Effect.SpawnTask(spawn.target(), 1))) {
            scenario.task(spawn.target())
                    .ifPresent(task -> Stream.of(task.onSuccess(), task.onFailure(), task.onExpire())
                            .forEach(next::addAll));
        }
    }

    private boolean inTime(Scenario.Event event) {
        return event.atMillis() <= ShipTime.millis(scenario.duration());
    }

    private boolean subjectAppears(Condition condition) {
        if (condition instanceof Condition.OfTask of) {
            return reachable.contains(new Effect.SpawnTask(of.taskId(), 1));
        } else if (condition instanceof Condition.OfIncident of) {
            return reachable.contains(new Effect.SpawnIncident(of.incidentId()));
        } else if (condition instanceof Condition.OfContact of) {
            return reachable.contains(new Effect.SpawnContact(of.contactId()))
                    || reachable.contains(new Effect.SpawnIncident(of.contactId()));
        } else if (condition instanceof Condition.Within near) {
            return subjectAppears(new Condition.OfContact(near.contactId(), Condition.ContactIs.SEEN));
        }
        return true;
    }

    private void neverRaised(Map<String, LenientJsonNode> entries, String kind, Function<String, Effect> raising) {
        entries.forEach((id, entry) -> {
            if (!reachable.contains(raising.apply(id))) {
                String key = entry.flag("standby", false) ? "check.never_raised" : "check.raised_too_late";
                found.warning(entry.line(), ErrorText.say(key, ErrorText.kind(kind), id));
            }
        });
    }

    private void lateEvents(LenientJsonNode root) {
        for (LenientJsonNode entry : root.list("events")) {
            if (entry.number("at", 0, ScenarioIds.LONGEST_DURATION, 0) > scenario.duration()) {
                found.warning(entry.line(), ErrorText.say("check.event_too_late"));
            }
        }
    }

    private void conditions(LenientJsonNode root, ScenarioIds ids) {
        ConditionCheck check = new ConditionCheck(scenario.duration(), farthest());
        scenario.tasks()
                .forEach(task -> report(
                        requireNonNull(ids.tasks().get(task.id())),
                        ErrorText.say("check.order", task.id()),
                        check.faults(task.goals())));
        List<Objective> objectives = scenario.script().objectives();
        for (int index = 0; index < objectives.size(); index++) {
            Objective objective = objectives.get(index);
            report(
                    root.list("objectives").get(index),
                    ErrorText.say("check.objective", objective.title()),
                    check.faults(objective.conditions()));
        }
        List<LenientJsonNode> triggers = root.list("events").stream()
                .filter(entry -> !entry.list("when").isEmpty())
                .toList();
        for (int index = 0; index < triggers.size(); index++) {
            report(
                    triggers.get(index),
                    ErrorText.say("check.event"),
                    check.faults(scenario.script().triggers().get(index).when()));
        }
    }

    /**
     * Returns the most kilometres that the ship can travel. There is no limit if an effect adds distance, since it may
     * run any number of times, or if the course has short cuts.
     */
    private double farthest() {
        boolean jumps = reachable.stream()
                .anyMatch(effect -> effect instanceof Effect.AdjustGauge adjust
                        && adjust.target() == Gauge.DISTANCE
                        && adjust.value() > 0);
        return jumps || scenario.script().course().placed()
                ? Condition.NO_LIMIT
                : (double) scenario.duration() * CircuitSetting.MOST_POWER / CircuitSetting.NOMINAL;
    }

    private void report(LenientJsonNode entry, String consequence, List<String> faults) {
        faults.forEach(fault -> found.warning(entry.line(), ErrorText.say("check.because", consequence, fault)));
    }
}
