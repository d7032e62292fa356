package dogwatch.app.format.scenario;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.scenario.StoryPart;
import dogwatch.styles.text.Texts;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Draws a scenario's branches as a Mermaid flowchart. A solid arrow is an outcome, and a dotted one leads to something that
 * waits for it. Timed parts that lead nowhere are left out.
 */
public final class StoryChart {
    private static final int LONGEST_LABEL = 70;
    /** Matches all but letters, digits and plain punctuation. A colon is plain before a space or in a time, and a hyphen in a word. */
    private static final Pattern UNSAFE =
            Pattern.compile("[^\\p{L}\\p{M}\\p{N} ,.'?!():-]|:(?! |\\d\\d( |$))|\\B-|-\\B");

    private static final String START = "start";
    private static final String TIME_IS_UP = "time is up";
    private static final String PLAIN_END = "end";

    private record Arrow(String from, String to, String label, boolean dotted) {}

    private final Scenario scenario;
    private final List<StoryStep> steps;
    private final Map<String, String> shapes = new LinkedHashMap<>();
    private final Set<Arrow> arrows = new LinkedHashSet<>();

    private StoryChart(Scenario scenario) {
        this.scenario = scenario;
        steps = StoryStep.of(scenario);
    }

    public static String of(Scenario scenario) {
        StoryChart chart = new StoryChart(scenario);
        chart.addParts();
        chart.steps.forEach(chart::addStep);
        for (StoryEnding ending : scenario.script().endings()) {
            if (!ending.when().isEmpty()) {
                chart.arrows.add(new Arrow(TIME_IS_UP, endingKey(ending.id()), "", false));
                ending.when().forEach(condition -> chart.addCondition(condition, endingKey(ending.id()), false));
            }
        }
        return chart.write();
    }

    private void addParts() {
        Script script = scenario.script();
        shape(START, "([", ErrorText.say("graph.start"), "])");
        shape(TIME_IS_UP, "([", ErrorText.say("graph.time_is_up"), "])");
        shape(PLAIN_END, "([", ErrorText.say("graph.ends"), "])");
        script.decisions()
                .forEach(decision -> shape(
                        StoryPart.DECISION.key(decision.id()),
                        "{{",
                        decision.id() + ": " + ErrorText.say(decision.text()),
                        "}}"));
        script.endings()
                .forEach(ending -> shape(
                        endingKey(ending.id()),
                        "([",
                        ErrorText.say(ending.won() ? "graph.won" : "graph.lost", ending.title()),
                        "])"));
        script.objectives()
                .forEach(objective -> shape(
                        objectiveKey(objective.id()), "[/", ErrorText.say("graph.objective", objective.title()), "/]"));
        scenario.tasks()
                .forEach(task ->
                        shape(StoryPart.TASK.key(task.id()), "[[", ErrorText.say("graph.task", task.title()), "]]"));
        scenario.incidents()
                .forEach(incident -> shape(
                        StoryPart.INCIDENT.key(incident.id()),
                        "[[",
                        ErrorText.say("graph.incident", incident.id()),
                        "]]"));
        script.contacts()
                .forEach(contact -> shape(
                        StoryPart.CONTACT.key(contact.id()), "[[", ErrorText.say("graph.contact", contact.id()), "]]"));
    }

    private void addStep(StoryStep step) {
        String key = keyOf(step);
        String label = switch (step.kind()) {
            case TIMED_EVENT, REPEATED_EVENT -> clock(step.notBefore());
            case TASK_DONE -> ErrorText.say("graph.done");
            case TASK_MISSED -> ErrorText.say("graph.missed");
            case OPTION, TRIGGER, STANDBY_EVENT -> "";
        };
        if (step.kind() == StoryStep.Kind.OPTION) {
            DecisionPlan decision = scenario.decision(step.id()).orElseThrow();
            Option option = decision.option(requireNonNull(step.option())).orElseThrow();
            String text = ErrorText.say(option.text());
            shape(
                    key,
                    "(",
                    option.id().equals(decision.defaultOption()) ? ErrorText.say("graph.default", text) : text,
                    ")");
            arrows.add(new Arrow(requireNonNull(step.needs()), key, "", false));
        } else if (step.kind() == StoryStep.Kind.STANDBY_EVENT) {
            shape(key, "[", ErrorText.say("graph.standby", step.id()), "]");
        } else if (step.kind() == StoryStep.Kind.TRIGGER) {
            String name = nameOf(step);
            shape(key, "[", step.delay() > 0 ? ErrorText.say("graph.after", name, clock(step.delay())) : name, "]");
        }
        step.when().forEach(condition -> addCondition(condition, key, false));
        step.outcomes().forEach(effect -> target(effect).ifPresent(to -> arrows.add(new Arrow(key, to, label, false))));
    }

    /** Names an event by its id, or by its first line if it has only the id of its place in the list. */
    private static String nameOf(StoryStep step) {
        return step.outcomes().stream()
                .filter(effect -> step.id().startsWith("events."))
                .flatMap(effect -> Stream.ofNullable(
                        effect instanceof Effect.Say say
                                ? say.value()
                                : effect instanceof Effect.EmitEvent line ? line.value() : null))
                .findFirst()
                .orElse(step.id());
    }

    private static String keyOf(StoryStep step) {
        return switch (step.kind()) {
            case TIMED_EVENT, REPEATED_EVENT -> START;
            case TRIGGER, STANDBY_EVENT -> "event:" + step.id();
            case OPTION -> optionKey(step.id(), requireNonNull(step.option()));
            case TASK_DONE, TASK_MISSED -> requireNonNull(step.needs());
        };
    }

    private static Optional<String> target(Effect effect) {
        if (effect instanceof Effect.EndWatch end) {
            return Optional.of(end.target() == null ? PLAIN_END : endingKey(end.target()));
        } else if (effect instanceof Effect.RevealObjective reveal) {
            return Optional.of(objectiveKey(reveal.target()));
        }
        return effect instanceof Effect.SetFlag || effect instanceof Effect.AdjustFlag
                ? Optional.empty()
                : StoryPart.madeBy(effect);
    }

    private void addCondition(Condition condition, String to, boolean negated) {
        if (condition instanceof Condition.Any any) {
            any.branches().forEach(branch -> addCondition(branch, to, negated));
        } else if (condition instanceof Condition.Not not) {
            addCondition(not.opposite(), to, !negated);
        } else if (condition instanceof Condition.OfFlag flag) {
            String key = StoryPart.FLAG.key(flag.name());
            steps.stream()
                    .filter(step -> step.outcomes().stream()
                            .flatMap(effect -> StoryPart.madeBy(effect).stream())
                            .anyMatch(key::equals))
                    .forEach(step -> addWait(keyOf(step), to, flag.name(), negated));
        } else if (condition instanceof Condition.OfDecision of && of.option() != null) {
            addWait(optionKey(of.decisionId(), of.option()), to, "", negated);
        } else {
            StoryPart.awaitedBy(condition, scenario).ifPresent(from -> addWait(from, to, "", negated));
        }
    }

    private void addWait(String from, String to, String label, boolean negated) {
        arrows.add(
                new Arrow(from, to, negated ? ErrorText.say("graph.not", label).strip() : label, true));
    }

    private void shape(String key, String opening, String words, String closing) {
        shapes.put(key, opening + quoted(words) + closing);
    }

    /** Whether the arrow only raises a task, an incident or a contact at a set time, and nothing depends on that. */
    private boolean isScenery(Arrow arrow) {
        return arrow.from().equals(START)
                && Stream.of(StoryPart.TASK, StoryPart.INCIDENT, StoryPart.CONTACT)
                        .anyMatch(part -> arrow.to().startsWith(part.key("")))
                && arrows.stream().noneMatch(other -> other.from().equals(arrow.to()));
    }

    private String write() {
        arrows.stream().filter(this::isScenery).toList().forEach(arrows::remove);
        Set<String> used = new HashSet<>(List.of(START));
        arrows.forEach(arrow -> used.addAll(List.of(arrow.from(), arrow.to())));
        scenario.script().endings().forEach(ending -> used.add(endingKey(ending.id())));
        List<String> keys = shapes.keySet().stream().filter(used::contains).toList();
        StringBuilder chart = new StringBuilder("flowchart TD\n");
        keys.forEach(key -> chart.append("    n")
                .append(keys.indexOf(key))
                .append(shapes.get(key))
                .append('\n'));
        for (Arrow arrow : arrows) {
            chart.append("    n")
                    .append(keys.indexOf(arrow.from()))
                    .append(arrow.dotted() ? " -.->" : " -->")
                    .append(arrow.label().isEmpty() ? "" : "|" + quoted(arrow.label()) + "|")
                    .append(" n")
                    .append(keys.indexOf(arrow.to()))
                    .append('\n');
        }
        return chart.toString();
    }

    /** Quotes an author's words. Whatever Mermaid could take for syntax, Markdown or HTML is written as an entity code. */
    private static String quoted(String words) {
        String oneLine = words.replaceAll("[\\s\\p{Cntrl}]+", " ");
        String shortened = oneLine.codePoints().count() > LONGEST_LABEL
                ? oneLine.substring(0, oneLine.offsetByCodePoints(0, LONGEST_LABEL)) + "..."
                : oneLine;
        return '"'
                + UNSAFE.matcher(shortened)
                        .replaceAll(sign -> "#" + sign.group().codePointAt(0) + ";")
                + '"';
    }

    private static String clock(long millis) {
        return Texts.clock(ShipTime.seconds(millis));
    }

    private static String endingKey(String id) {
        return "ending:" + id;
    }

    private static String objectiveKey(String id) {
        return "objective:" + id;
    }

    private static String optionKey(String decisionId, String option) {
        return "option:" + decisionId + ":" + option;
    }
}
