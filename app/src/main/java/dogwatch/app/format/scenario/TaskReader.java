package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.FileProblems;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario's tasks and orders. */
public final class TaskReader {
    private static final List<String> KEYS = List.of(
            "id",
            "title",
            "description",
            "station",
            "system",
            "incident_id",
            "time_limit",
            "minigame_id",
            "minigame_difficulty",
            "on_success",
            "on_failure",
            "on_expire",
            "order",
            "hold",
            "room",
            "returns",
            "lesson",
            "for_crew");

    private final ScenarioIds ids;
    private final List<String> gameTypes;
    private final boolean lively;

    /** Creates a reader. If {@code lively} is set, a failed repair task returns unless the file says otherwise. */
    TaskReader(ScenarioIds ids, List<String> gameTypes, boolean lively) {
        this.ids = ids;
        this.gameTypes = gameTypes;
        this.lively = lively;
    }

    static String[] keysWith(String... more) {
        return Stream.concat(KEYS.stream(), Stream.of(more)).toArray(String[]::new);
    }

    /** Reads one task to add to a running watch. The AI crew leave it alone unless it sets "for_crew". */
    public static TaskPlan readOne(String text, String usualId, Scenario scenario, List<String> gameTypes) {
        FileProblems problems = new FileProblems(ErrorText.say("task.task"));
        LenientJsonNode entry = LenientJsonNode.parse(text, problems, "task").withKeys(keysWith());
        if (entry.optional("id").isEmpty()) {
            entry.required("title");
        }
        TaskPlan plan = new TaskReader(ScenarioIds.of(scenario, entry), gameTypes, false)
                .read(ScenarioIds.idOf(entry, usualId), entry);
        boolean forCrew = entry.flag("for_crew", false);
        problems.conclude();
        return forCrew ? plan : plan.withTerms(plan.terms().withUrgency(TaskTerms.Urgency.RESERVED));
    }

    TaskPlan read(String id, LenientJsonNode entry) {
        EffectReader effects = new EffectReader(ids);
        List<Effect> onSuccess = effects.read(entry, "on_success");
        Optional<SystemId> system =
                entry.keyword("system", "system", SystemId.class).or(() -> firstRepaired(onSuccess));
        entry.optional("minigame_id")
                .filter(game -> !entry.list("order").isEmpty())
                .ifPresent(game -> game.reportError(ErrorText.say("task.order_met_on")));
        Optional<Order> order = order(entry, ids);
        Station station = entry.keyword("station", "station", Station.class)
                .or(() -> order.flatMap(given -> given.goals().get(0).station()))
                .or(() -> system.map(SystemId::station))
                .orElse(Station.ENGINEERING);
        TaskTerms usual = entry.keyword("room", "room", Compartment.class)
                .map(TaskTerms::at)
                .orElse(TaskTerms.usual(station, system.orElse(null)));
        TaskTerms terms = order.map(usual::withOrder)
                .orElse(usual)
                .withReturns(entry.flag("returns", lively && order.isEmpty()))
                .withUrgency(urgency(entry));
        return new TaskPlan(
                id,
                Message.literal(entry.optional("title")
                        .map(title -> title.words(ScenarioIds.LONGEST_NAME))
                        .orElse(id)),
                Message.literal(entry.words("description", ScenarioIds.LONGEST_DESCRIPTION)
                        .orElse("")),
                station,
                system.orElse(null),
                entry.optional("incident_id")
                        .map(name -> name.oneOf("incident", ids.incidents().keySet()))
                        .orElse(null),
                entry.wholeSeconds("time_limit", 0, ScenarioIds.LONGEST_DURATION, 0),
                entry.optional("minigame_id")
                        .filter(game -> !game.text().isEmpty())
                        .map(this::game)
                        .orElse(null),
                entry.whole("minigame_difficulty", Difficulty.MIN, Difficulty.MAX, Difficulty.MIN),
                onSuccess,
                effects.read(entry, "on_failure"),
                effects.read(entry, "on_expire"),
                terms);
    }

    private static TaskTerms.Urgency urgency(LenientJsonNode entry) {
        if (!entry.flag("for_crew", true)) {
            return TaskTerms.Urgency.FOR_A_PROP;
        }
        return entry.flag("lesson", false) ? TaskTerms.Urgency.LESSON : TaskTerms.Urgency.NORMAL;
    }

    /** Reads the "order" and "hold" of a task or an option. */
    static Optional<Order> order(LenientJsonNode entry, ScenarioIds ids) {
        if (entry.list("order").isEmpty()) {
            entry.optional("hold").ifPresent(hold -> hold.reportError(ErrorText.say("task.hold_belongs_order")));
            return Optional.empty();
        }

        List<Condition> goals = new ConditionReader(ids).read(entry, "order");
        int hold = entry.wholeSeconds("hold", 0, ScenarioIds.LONGEST_DURATION, 0);
        return goals.isEmpty() ? Optional.empty() : Optional.of(new Order(goals, hold, false));
    }

    private String game(LenientJsonNode name) {
        return NameMatcher.match(name.text(), gameTypes).orElseGet(() -> {
            name.warn(NameMatcher.unknown("game", name.text(), gameTypes));
            return name.words(ScenarioIds.LONGEST_NAME);
        });
    }

    private static Optional<SystemId> firstRepaired(List<Effect> effects) {
        for (Effect effect : effects) {
            if (effect instanceof Effect.AdjustValue adjust) {
                return Optional.of(adjust.target());
            } else if (effect instanceof Effect.SetValue set) {
                return Optional.of(set.target());
            } else if (effect instanceof Effect.SetStatus set) {
                return Optional.of(set.target());
            }
        }
        return Optional.empty();
    }
}
