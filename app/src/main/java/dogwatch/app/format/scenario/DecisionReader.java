package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.scenario.Speaker;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a scenario's decisions, and the speakers who put them. */
final class DecisionReader {
    static final String[] KEYS = {"id", "speaker", "text", "options", "default", "time_limit", "at", "standby"};

    private static final int FEWEST_OPTIONS = 2;
    private static final int MOST_OPTIONS = 4;
    private static final int SHORTEST_TIME_LIMIT = 5;
    private static final int LONGEST_TEXT = 200;

    private final ScenarioIds ids;
    private final Map<String, Speaker> speakers = new LinkedHashMap<>();

    DecisionReader(LenientJsonNode root, ScenarioIds ids) {
        this.ids = ids;
        ScenarioIds.byId(root, "speakers", "id", "name", "portrait")
                .forEach((id, entry) -> speakers.put(
                        id,
                        new Speaker(
                                Message.literal(entry.required("name").words(ScenarioIds.LONGEST_NAME)),
                                entry.keyword("portrait", "portrait", Portrait.class)
                                        .orElse(Portrait.STRANGER))));
    }

    DecisionPlan read(String id, LenientJsonNode entry) {
        List<Option> options = new ArrayList<>();
        Map<String, LenientJsonNode> entries =
                ScenarioIds.byId(entry, "options", "id", "text", "hint", "when", "order", "hold", "outcomes");
        entries.forEach((optionId, option) -> options.add(option(optionId, option)));
        if (options.size() < FEWEST_OPTIONS || options.size() > MOST_OPTIONS) {
            entry.required("options").reportError(ErrorText.say("decision.option_count", FEWEST_OPTIONS, MOST_OPTIONS));
        }
        LenientJsonNode usual = entry.required("default");
        String defaultOption = usual.oneOf("option", entries.keySet());
        if (options.stream()
                .anyMatch(option ->
                        option.id().equals(defaultOption) && !option.when().isEmpty())) {
            usual.reportError(ErrorText.say("decision.default_locked"));
        }
        return new DecisionPlan(
                id,
                DecisionPlan.Kind.CALL,
                entry.optional("speaker")
                        .map(name -> speakers.get(name.oneOf("speaker", speakers.keySet())))
                        .orElse(Speaker.CAPTAIN),
                Message.literal(entry.required("text").words(LONGEST_TEXT)),
                options,
                defaultOption,
                entry.whole(
                        "time_limit", SHORTEST_TIME_LIMIT, ScenarioIds.LONGEST_DURATION, DecisionPlan.USUAL_TIME_LIMIT),
                null);
    }

    private Option option(String id, LenientJsonNode entry) {
        if (id.equals(Option.CANCEL) || id.equals(Option.DECLINE)) {
            entry.optional("order").ifPresent(order -> order.reportError(ErrorText.say("decision.kept_id", id)));
        }
        Order order = TaskReader.order(entry, ids).orElse(Order.NO_GOALS);
        List<Effect> outcomes = new EffectReader(ids).read(entry, "outcomes");
        return new Option(
                id,
                Message.literal(entry.required("text").words(ScenarioIds.LONGEST_NAME)),
                entry.words("hint", ScenarioIds.LONGEST_NAME)
                        .map(Message::literal)
                        .orElse(PriceText.of(order, outcomes)),
                new ConditionReader(ids).read(entry, "when"),
                order,
                outcomes);
    }
}
