package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.StoryPart;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Works out which steps of a story can happen in some watch. It errs on the hopeful side: whatever it calls impossible is
 * impossible, but what it lets pass may still be too hard, which is for the bots to find.
 */
final class StoryReach {
    private final Scenario scenario;
    private final List<StoryStep> steps;
    private final long end;
    private final Map<String, List<StoryStep>> makers = new HashMap<>();
    private final Map<String, List<StoryStep>> options;
    private final IdentityHashMap<StoryStep, StoryPath> reached = new IdentityHashMap<>();
    private final Map<String, Boolean> repeatable = new HashMap<>();

    StoryReach(Scenario scenario) {
        this.scenario = scenario;
        steps = StoryStep.of(scenario);
        options = steps.stream()
                .filter(step -> step.kind() == StoryStep.Kind.OPTION)
                .collect(Collectors.groupingBy(StoryStep::id));
        end = scenario.events().stream()
                .filter(event -> event.outcomes().stream().anyMatch(Effect.EndWatch.class::isInstance))
                .mapToLong(Scenario.Event::atMillis)
                .reduce(ShipTime.millis(scenario.duration()), Math::min);
        for (StoryStep step : steps) {
            step.outcomes().stream()
                    .flatMap(effect -> StoryPart.madeBy(effect).stream())
                    .distinct()
                    .forEach(key -> makers.computeIfAbsent(key, unused -> new ArrayList<>())
                            .add(step));
        }
        followEveryStep();
    }

    /** Finds the ways to every step. A step is looked at again only when there is a new way to something that it needs. */
    private void followEveryStep() {
        Map<String, List<Integer>> waiting = new HashMap<>();
        TreeSet<Integer> next = new TreeSet<>();
        for (int index = 0; index < steps.size(); index++) {
            for (String part : partsNeededBy(steps.get(index))) {
                waiting.computeIfAbsent(part, unused -> new ArrayList<>()).add(index);
            }
            next.add(index);
        }
        while (!next.isEmpty()) {
            StoryStep step = steps.get(requireNonNull(next.pollFirst()));
            if (widen(step)) {
                // An option's own decision counts too, for the conditions that wait for that answer.
                Stream.concat(
                                step.outcomes().stream().flatMap(effect -> StoryPart.madeBy(effect).stream()),
                                Stream.ofNullable(step.needs()))
                        .forEach(part -> next.addAll(waiting.getOrDefault(part, List.of())));
            }
        }
    }

    private List<String> partsNeededBy(StoryStep step) {
        return Stream.concat(
                        Stream.ofNullable(step.needs()),
                        step.when().stream()
                                .flatMap(Condition::helpers)
                                .flatMap(condition -> StoryPart.awaitedBy(condition, scenario).stream()))
                .toList();
    }

    /** Looks for a way to the step again, and says whether there is a new one. */
    private boolean widen(StoryStep step) {
        StoryPath known = reached.get(step);
        Optional<StoryPath> found = pathTo(step)
                .filter(path -> path.clash().isEmpty() && path.earliest() <= end)
                .map(path -> known == null ? path : known.or(path))
                .filter(path -> !path.equals(known));
        found.ifPresent(path -> reached.put(step, path));
        return found.isPresent();
    }

    List<StoryStep> steps() {
        return steps;
    }

    boolean reaches(StoryStep step) {
        return reached.containsKey(step);
    }

    /** Whether some step that can happen has such an outcome. */
    boolean runs(Predicate<Effect> outcome) {
        return steps.stream()
                .anyMatch(step -> reaches(step) && step.outcomes().stream().anyMatch(outcome));
    }

    /** Returns what it takes to come to a step, which may turn out to be too late, or to need clashing answers. */
    Optional<StoryPath> pathTo(StoryStep step) {
        Optional<StoryPath> raised = step.needs() == null ? Optional.of(StoryPath.START) : pathTo(step.needs());
        String option = step.option();
        return raised.flatMap(path -> pathTo(step.when()).map(path::and))
                .map(path -> option == null ? path : path.and(answer(step.id(), option)))
                .map(path -> path.noEarlierThan(Math.max(path.earliest(), step.notBefore()) + step.delay()));
    }

    /** Returns the path to the part with that key being raised, or empty if nothing raises it. */
    Optional<StoryPath> pathTo(String part) {
        return either(makersOf(part));
    }

    /** Returns the path to all the conditions holding, or empty if one of them never does. */
    Optional<StoryPath> pathTo(List<Condition> conditions) {
        Optional<StoryPath> all = Optional.of(StoryPath.START);
        for (Condition condition : conditions) {
            all = all.flatMap(path -> pathTo(condition).map(path::and));
        }
        return all;
    }

    Optional<StoryPath> pathTo(Condition condition) {
        if (condition instanceof Condition.Any any) {
            return any.branches().stream()
                    .flatMap(branch -> pathTo(branch).stream())
                    .reduce(StoryPath::or);
        } else if (condition instanceof Condition.OfFlag flag) {
            return pathTo(flag);
        } else if (condition instanceof Condition.OfDecision of) {
            return either(options.getOrDefault(of.decisionId(), List.of()).stream()
                    .filter(step -> of.option() == null || of.option().equals(step.option())));
        } else if (condition instanceof Condition.OfShip of && of.gauge() == Gauge.TIME) {
            return Optional.of(StoryPath.START.noEarlierThan(ShipTime.millis(of.atLeast())));
        }
        Optional<String> part = StoryPart.awaitedBy(condition, scenario);
        return part.isPresent() ? pathTo(part.get()) : Optional.of(StoryPath.START);
    }

    private Optional<StoryPath> pathTo(Condition.OfFlag flag) {
        // In a campaign, an earlier leg may have set any flag.
        if (Numbers.inRange(0, flag.atLeast(), flag.atMost())
                || scenario.script().encounter() != null) {
            return Optional.of(StoryPath.START);
        }
        List<StoryStep> setters = makersOf(StoryPart.FLAG.key(flag.name())).toList();
        List<Double> values = new ArrayList<>(List.of(0.0));
        Map<String, Double> rises = new HashMap<>();
        Map<String, Double> falls = new HashMap<>();
        for (StoryStep step : setters) {
            double rise = 0;
            double fall = 0;
            for (Effect effect : step.outcomes()) {
                if (effect instanceof Effect.SetFlag set && set.target().equals(flag.name())) {
                    values.add(set.value());
                } else if (effect instanceof Effect.AdjustFlag adjust
                        && adjust.target().equals(flag.name())) {
                    double change = adjust.value() * (repeats(step) ? Condition.NO_LIMIT : 1);
                    rise += Math.max(0, change);
                    fall += Math.max(0, -change);
                }
            }
            // The options of one decision exclude each other, so only the largest change among them counts.
            String source = step.kind() + step.id();
            rises.merge(source, rise, Math::max);
            falls.merge(source, fall, Math::max);
        }
        boolean inReach = values.stream()
                .anyMatch(value -> value + sum(rises) >= flag.atLeast() && value - sum(falls) <= flag.atMost());
        return inReach ? either(setters.stream().filter(step -> helps(step, flag))) : Optional.empty();
    }

    /** Whether the step can move the flag from 0 towards the range. */
    private static boolean helps(StoryStep step, Condition.OfFlag flag) {
        double wanted = Math.signum(flag.atLeast() > 0 ? flag.atLeast() : flag.atMost());
        return step.outcomes().stream()
                .anyMatch(effect -> (effect instanceof Effect.SetFlag set
                                && set.target().equals(flag.name())
                                && set.value() * wanted > 0)
                        || (effect instanceof Effect.AdjustFlag adjust
                                && adjust.target().equals(flag.name())
                                && adjust.value() * wanted > 0));
    }

    private static double sum(Map<String, Double> changes) {
        return changes.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    private Stream<StoryStep> makersOf(String part) {
        return makers.getOrDefault(part, List.of()).stream().filter(this::reaches);
    }

    private Optional<StoryPath> either(Stream<StoryStep> ways) {
        return ways.flatMap(step -> Stream.ofNullable(reached.get(step))).reduce(StoryPath::or);
    }

    /** Returns the path through an answer. It rules out the other answers, unless the decision can be put again. */
    private StoryPath answer(String decisionId, String option) {
        // Work that is dropped counts as the default answer, so both of those can have their outcomes run.
        boolean shared = scenario.decision(decisionId)
                .filter(decision -> decision.defaultOption().equals(option)
                        && !decision.options().stream().allMatch(Option::instant))
                .isPresent();
        return shared || comesAgain(decisionId) ? StoryPath.START : StoryPath.answering(decisionId, option);
    }

    private boolean repeats(StoryStep step) {
        return step.ofATask()
                || step.kind() == StoryStep.Kind.STANDBY_EVENT
                || step.kind() == StoryStep.Kind.REPEATED_EVENT
                || (step.kind() == StoryStep.Kind.OPTION && comesAgain(step.id()));
    }

    /** Whether a decision may be put more than once: from a step that repeats, or from two that do not exclude each other. */
    private boolean comesAgain(String decisionId) {
        Boolean known = repeatable.get(decisionId);
        if (known != null) {
            return known;
        }
        // A decision that is met again while this is being worked out lies on a loop.
        repeatable.put(decisionId, true);
        List<StoryStep> openers = makers.getOrDefault(StoryPart.DECISION.key(decisionId), List.of());
        boolean again = openers.stream().anyMatch(this::repeats)
                || openers.stream()
                                .map(step -> step.kind() + step.id())
                                .distinct()
                                .count()
                        > 1;
        repeatable.put(decisionId, again);
        return again;
    }
}
