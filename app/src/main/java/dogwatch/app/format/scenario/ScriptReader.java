package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.EncounterPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.ScriptBuilder;
import dogwatch.sim.scenario.StoryEnding;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Reads a scenario's {@link Script}: objectives, endings, contacts and station opening times. */
final class ScriptReader {
    private static final int LONGEST_PASSAGE = 800;
    private static final double FASTEST_CONTACT = 2;
    private static final double USUAL_RANGE = 50;

    private ScriptReader() {}

    /** Reads the script. Every other part must have been read first, as those name flags, pictures and sounds. */
    static Script read(LenientJsonNode root, ScenarioIds ids, EventReader events) {
        Optional<LenientJsonNode> epilogue = root.optional("epilogue").map(given -> given.withKeys("won", "lost"));
        DirectorPlan director = ids.director();
        EncounterPlan encounter = EncounterReader.read(root, ids);
        Script directed = director == null ? Script.blank() : Script.blank().withDirector(director);
        return ScriptBuilder.builder(encounter == null ? directed : directed.withEncounter(encounter))
                .objectives(each(ids.objectives(), (id, entry) -> objective(id, entry, ids)))
                .endings(each(ids.endings(), (id, entry) -> ending(id, entry, ids)))
                .contacts(each(ids.contacts(), ScriptReader::contact))
                .triggers(events.triggers())
                .standbyEvents(events.standby())
                .openings(openings(root))
                .start(new Script.Start(
                        root.number("battery", 0, Gauge.FULL, Gauge.FULL),
                        root.number("reserve", 0, Gauge.FULL, Gauge.FULL),
                        root.whole("parts", 0, (int) Gauge.PARTS.most(), Script.Start.FULL.parts())))
                .epilogue(new Script.Epilogue(
                        epilogue.flatMap(given -> given.words("won", ScenarioIds.LONGEST_DESCRIPTION))
                                .orElse(""),
                        epilogue.flatMap(given -> given.words("lost", ScenarioIds.LONGEST_DESCRIPTION))
                                .orElse("")))
                .endless(root.flag("endless", false))
                .briefing(root.words("briefing", LONGEST_PASSAGE).orElse(""))
                .flags(ids.flags().all())
                .media(ids.media().files())
                .build();
    }

    private static <T> List<T> each(
            Map<String, LenientJsonNode> entries, BiFunction<String, LenientJsonNode, T> reader) {
        return entries.entrySet().stream()
                .map(entry -> reader.apply(entry.getKey(), entry.getValue()))
                .toList();
    }

    private static Objective objective(String id, LenientJsonNode entry, ScenarioIds ids) {
        LenientJsonNode when = entry.required("when");
        if (entry.list("when").isEmpty()) {
            when.reportError(ErrorText.say("script.objective_needs_at"));
        }
        return new Objective(
                id,
                entry.required("title").words(ScenarioIds.LONGEST_NAME),
                new ConditionReader(ids).read(entry, "when"),
                entry.keyword("judged", "moment", Objective.Judged.class).orElse(Objective.Judged.END),
                entry.flag("optional", false),
                entry.flag("hidden", false));
    }

    private static StoryEnding ending(String id, LenientJsonNode entry, ScenarioIds ids) {
        entry.required("won");
        return new StoryEnding(
                id,
                entry.flag("won", false),
                entry.required("title").words(ScenarioIds.LONGEST_NAME),
                entry.words("text", LONGEST_PASSAGE).orElse(""),
                new ConditionReader(ids).read(entry, "when"));
    }

    private static ContactPlan contact(String id, LenientJsonNode entry) {
        List<ContactKind> harmless =
                Stream.of(ContactKind.values()).filter(kind -> !kind.threat()).toList();
        return new ContactPlan(
                id,
                entry.words("name", ScenarioIds.LONGEST_NAME).orElse(null),
                entry.required("kind").among(ErrorText.say("script.kind_contact"), harmless),
                entry.optional("bearing")
                        .map(degrees -> degrees.number(0, Track.FULL_CIRCLE))
                        .orElse(null),
                entry.number("range", 1, Sensors.HORIZON, USUAL_RANGE),
                entry.wholeSeconds("stays", 0, ScenarioIds.LONGEST_DURATION, 0),
                entry.number("speed", 0, FASTEST_CONTACT, 0));
    }

    private static List<Script.Opening> openings(LenientJsonNode root) {
        Map<Station, Integer> seconds = new EnumMap<>(Station.class);
        for (LenientJsonNode entry : ScenarioIds.entries(root, "stations")) {
            Station station = entry.withKeys("id", "opens_at").required("id").keyword("station", Station.class);
            seconds.put(station, entry.wholeSeconds("opens_at", 0, ScenarioIds.LONGEST_DURATION, 0));
        }
        seconds.values().removeIf(time -> time == 0);
        if (seconds.size() == Station.values().length) {
            root.required("stations").reportError(ErrorText.say("script.at_least_one"));
        }
        return seconds.entrySet().stream()
                .map(opening -> new Script.Opening(opening.getKey(), opening.getValue()))
                .toList();
    }
}
