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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario's decisions, and the speakers who put them. */
final class DecisionReader {
    static final String[] KEYS = {"id", "speaker", "text", "options", "default", "time_limit", "at", "standby"};

    private final ScenarioIds ids;
    private final List<Speaker> speakers = new ArrayList<>();

    DecisionReader(ScenarioIds ids) {
        this.ids = ids;
        ids.speakers().forEach((id, entry) -> speakers.add(speaker(id, entry)));
    }

    List<Speaker> speakers() {
        return speakers;
    }

    /** Reads a speaker. A portrait with a dot in it is the author's picture, and any other is one of the drawn ones. */
    private Speaker speaker(String id, LenientJsonNode entry) {
        Message name = Message.literal(entry.required("name").words(ScenarioIds.LONGEST_NAME));
        Optional<LenientJsonNode> file =
                entry.optional("portrait").filter(given -> given.text().contains("."));
        return file.isPresent()
                ? new Speaker(id, name, Portrait.STRANGER, ids.media().picture(file.get()))
                : new Speaker(
                        id,
                        name,
                        entry.keyword("portrait", "portrait", Portrait.class).orElse(Portrait.STRANGER),
                        null);
    }

    private Optional<Speaker> speakerNamed(LenientJsonNode given) {
        String id = given.oneOf("speaker", ids.speakerIds());
        return Stream.concat(speakers.stream(), Speaker.CREW.stream())
                .filter(speaker -> id.equals(speaker.id()))
                .findFirst();
    }

    DecisionPlan read(String id, LenientJsonNode entry) {
        List<Option> options = new ArrayList<>();
        Map<String, LenientJsonNode> entries =
                ScenarioIds.byId(entry, "options", "id", "text", "hint", "when", "order", "hold", "outcomes");
        entries.forEach((optionId, option) -> options.add(option(optionId, option)));
        if (options.size() < DecisionPlan.FEWEST_OPTIONS || options.size() > DecisionPlan.MOST_OPTIONS) {
            entry.required("options")
                    .reportError(ErrorText.say(
                            "decision.option_count", DecisionPlan.FEWEST_OPTIONS, DecisionPlan.MOST_OPTIONS));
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
                entry.optional("speaker").flatMap(this::speakerNamed).orElse(Speaker.CAPTAIN),
                Message.literal(entry.required("text").words(ScenarioIds.LONGEST_LINE)),
                options,
                defaultOption,
                entry.wholeSeconds(
                        "time_limit",
                        DecisionPlan.SHORTEST_TIME_LIMIT,
                        ScenarioIds.LONGEST_DURATION,
                        DecisionPlan.USUAL_TIME_LIMIT),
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
                        .orElse(priceOf(order, outcomes)),
                new ConditionReader(ids).read(entry, "when"),
                order,
                outcomes);
    }

    /** Words an option's price. One with no figures gets none, since the story may yet make "No cost" untrue. */
    private static Message priceOf(Order order, List<Effect> outcomes) {
        Message price = PriceText.of(order, outcomes);
        return price.equals(PriceText.of(Order.NO_GOALS, List.of())) ? Message.literal("") : price;
    }
}
