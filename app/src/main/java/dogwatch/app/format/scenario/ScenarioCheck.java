package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.power.CircuitSetting;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the parts of a scenario that can never happen, or never be met. */
final class ScenarioCheck {
    /** One finding. A dead end is an error in format 3, and the rest are only warnings. */
    record Finding(int line, String words, boolean deadEnd) {}

    private final ScenarioIds ids;
    private final Scenario scenario;
    private final StoryReach reach;
    private final ConditionCheck conditions;
    private final List<Finding> found = new ArrayList<>();

    private ScenarioCheck(ScenarioIds ids, Scenario scenario) {
        this.ids = ids;
        this.scenario = scenario;
        reach = new StoryReach(scenario);
        conditions = new ConditionCheck(scenario.duration(), farthest());
    }

    static List<Finding> of(ScenarioIds ids, Scenario scenario) {
        ScenarioCheck check = new ScenarioCheck(ids, scenario);
        check.flags();
        check.parts(StoryPart.TASK, ids.tasks());
        check.parts(StoryPart.INCIDENT, ids.incidents());
        check.parts(StoryPart.CONTACT, ids.contacts());
        check.parts(StoryPart.DECISION, ids.decisions());
        check.reach.steps().forEach(check::step);
        scenario.tasks().forEach(check::order);
        scenario.script().objectives().forEach(check::objective);
        scenario.script().endings().forEach(check::ending);
        return check.found;
    }

    private void flags() {
        Set<String> set = ids.flags().set();
        ids.flags().reads().forEach((place, name) -> {
            if (!set.contains(name) && scenario.script().encounter() == null) {
                deadEnd(
                        place,
                        NameMatcher.suggestion(name, set)
                                .map(meant -> ErrorText.say("check.flag_misspelt", name, meant))
                                .orElse(ErrorText.say("check.flag_never_set", name)));
            }
        });
    }

    private void parts(StoryPart kind, Map<String, LenientJsonNode> entries) {
        String noun = ErrorText.kind(Keys.of(kind));
        entries.forEach((id, entry) -> {
            if (reach.pathTo(kind.key(id)).isPresent()) {
                return;
            }
            if (!entry.flag("standby", false)) {
                deadEnd(entry, ErrorText.say("check.raised_too_late", noun, id));
            } else if (kind == StoryPart.DECISION) {
                deadEnd(entry, ErrorText.say("check.never_opened", id));
            } else {
                found.add(new Finding(entry.line(), ErrorText.say("check.never_raised", noun, id), false));
            }
        });
    }

    private void step(StoryStep step) {
        if (step.kind() == StoryStep.Kind.OPTION) {
            option(step);
            return;
        }
        LenientJsonNode entry = ids.events().get(step.id());
        if (entry != null && !step.ofATask() && step.when().stream().noneMatch(this::waitsForWhatIsReported)) {
            boolean sound = report(entry, ErrorText.say("check.event"), step.when());
            if (sound && !reach.reaches(step)) {
                deadEnd(entry, ErrorText.say("check.event_too_late"));
            }
        }
    }

    /** Whether the condition is about a flag that nothing sets or a part that nothing raises, which has its own finding. */
    private boolean waitsForWhatIsReported(Condition condition) {
        return reach.pathTo(condition).isEmpty()
                && (condition instanceof Condition.OfFlag flag
                        ? !ids.flags().set().contains(flag.name())
                        : StoryPart.awaitedBy(condition, scenario)
                                .filter(part -> reach.pathTo(part).isEmpty())
                                .isPresent());
    }

    private void option(StoryStep step) {
        String id = requireNonNull(step.option());
        LenientJsonNode entry = requireNonNull(ids.decisions().get(step.id()))
                .list("options")
                .get(Math.max(0, ids.optionIds(step.id()).indexOf(id)));
        String never = ErrorText.say("check.option", id, step.id());
        // A decision that nothing opens has been reported once, which is enough for its options.
        if (reach.pathTo(requireNonNull(step.needs())).isPresent() && report(entry, never, step.when())) {
            reach.pathTo(step)
                    .flatMap(StoryPath::clash)
                    .ifPresent(decision -> because(entry, never, ErrorText.say("check.two_answers", decision)));
        }
        scenario.decision(step.id())
                .flatMap(decision -> decision.option(id))
                .ifPresent(option -> report(entry, ErrorText.say("check.order", id), option.goals()));
    }

    private void order(TaskPlan task) {
        report(requireNonNull(ids.tasks().get(task.id())), ErrorText.say("check.order", task.id()), task.goals());
    }

    private void objective(Objective objective) {
        LenientJsonNode entry = requireNonNull(ids.objectives().get(objective.id()));
        report(entry, ErrorText.say("check.objective", objective.title()), objective.conditions());
        if (objective.hidden() && !reach.runs(new Effect.RevealObjective(objective.id())::equals)) {
            deadEnd(entry, ErrorText.say("check.never_revealed", objective.id()));
        }
    }

    private void ending(StoryEnding ending) {
        LenientJsonNode entry = requireNonNull(ids.endings().get(ending.id()));
        boolean named = reach.runs(new Effect.EndWatch(ending.id())::equals);
        boolean canBeLost = !scenario.script().objectives().stream().allMatch(Objective::optional);
        String never = ErrorText.say("check.ending", ending.id());
        if (named) {
            return;
        }
        if (ending.when().isEmpty()) {
            deadEnd(entry, ErrorText.say("check.ending_unused", ending.id()));
        } else if (report(entry, never, ending.when()) && !ending.won() && !canBeLost) {
            because(entry, never, ErrorText.say("check.cannot_be_lost"));
        }
    }

    /** Reports why the conditions can never hold together, and returns true if they can. */
    private boolean report(LenientJsonNode entry, String consequence, List<Condition> all) {
        List<String> faults = new ArrayList<>(conditions.faults(all));
        all.stream()
                .filter(condition -> reach.pathTo(condition).isEmpty())
                .forEach(condition -> faults.add(whyNever(condition)));
        if (faults.isEmpty()) {
            reach.pathTo(all)
                    .flatMap(StoryPath::clash)
                    .ifPresent(decision -> faults.add(ErrorText.say("check.two_answers", decision)));
        }
        faults.forEach(fault -> because(entry, consequence, fault));
        return faults.isEmpty();
    }

    private String whyNever(Condition condition) {
        if (condition instanceof Condition.OfFlag flag) {
            return ErrorText.say("check.flag_out_of_reach", flag.name());
        } else if (condition instanceof Condition.OfDecision of) {
            return ErrorText.say("check.never_answered", of.decisionId());
        }
        return StoryPart.awaitedBy(condition, scenario)
                .map(key -> ErrorText.say("check.never_comes", key.substring(key.indexOf(':') + 1)))
                .orElse(ErrorText.say("check.no_branch"));
    }

    /**
     * Returns the most kilometres that the ship can travel. There is no limit if an effect adds distance, since it may
     * run any number of times, or if the course has short cuts.
     */
    private double farthest() {
        boolean jumps = reach.runs(effect ->
                effect instanceof Effect.AdjustGauge adjust && adjust.target() == Gauge.DISTANCE && adjust.value() > 0);
        return jumps || scenario.script().course().placed()
                ? Condition.NO_LIMIT
                : (double) scenario.duration() * CircuitSetting.MOST_POWER / CircuitSetting.NOMINAL;
    }

    private void because(LenientJsonNode entry, String consequence, String fault) {
        deadEnd(entry, ErrorText.say("check.because", consequence, fault));
    }

    private void deadEnd(LenientJsonNode entry, String words) {
        found.add(new Finding(entry.line(), words, true));
    }
}
