package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.CoursePlan;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Objective;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads a scenario's {@link Script}: objectives, contacts, the director and station opening times. */
final class ScriptReader {
    private static final double USUAL_INTENSITY = 0.4;
    private static final double USUAL_RANGE = 50;

    private ScriptReader() {}

    static Script read(
            LenientJsonNode root,
            ScenarioIds ids,
            List<Script.Trigger> triggers,
            List<DecisionPlan> decisions,
            CoursePlan course) {
        Optional<LenientJsonNode> epilogue = root.optional("epilogue").map(given -> given.withKeys("won", "lost"));
        return new Script(
                objectives(root, ids),
                triggers,
                ids.contacts().entrySet().stream()
                        .map(entry -> contact(entry.getKey(), entry.getValue()))
                        .toList(),
                root.optional("director").map(ScriptReader::director).orElse(null),
                openings(root),
                new Script.Start(
                        root.number("battery", 0, Gauge.FULL, Gauge.FULL),
                        root.number("reserve", 0, Gauge.FULL, Gauge.FULL),
                        root.whole("parts", 0, (int) Gauge.PARTS.most(), Script.Start.FULL.parts())),
                new Script.Epilogue(
                        epilogue.flatMap(given -> given.words("won", ScenarioIds.LONGEST_DESCRIPTION))
                                .orElse(""),
                        epilogue.flatMap(given -> given.words("lost", ScenarioIds.LONGEST_DESCRIPTION))
                                .orElse("")),
                root.flag("endless", false),
                decisions,
                course);
    }

    private static List<Objective> objectives(LenientJsonNode root, ScenarioIds ids) {
        List<Objective> objectives = new ArrayList<>();
        ScenarioIds.byId(root, "objectives", "id", "title", "when", "judged", "optional")
                .forEach((id, entry) -> {
                    LenientJsonNode when = entry.required("when");
                    if (entry.list("when").isEmpty()) {
                        when.reportError(ErrorText.say("script.objective_needs_at"));
                    }
                    objectives.add(new Objective(
                            id,
                            entry.required("title").words(ScenarioIds.LONGEST_NAME),
                            new ConditionReader(ids).read(entry, "when"),
                            entry.keyword("judged", "moment", Objective.Judged.class)
                                    .orElse(Objective.Judged.END),
                            entry.flag("optional", false)));
                });
        return objectives;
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
                entry.whole("stays", 0, ScenarioIds.LONGEST_DURATION, 0));
    }

    /** Reads the director's plan. A bare number is shorthand for its intensity. */
    private static DirectorPlan director(LenientJsonNode given) {
        if (!given.isObject()) {
            return new DirectorPlan(given.number(0, 1), 0, DirectorPlan.USUAL_DIFFICULTY, DirectorPlan.ALL_INCIDENTS);
        }
        given.withKeys("intensity", "rise", "difficulty", "incidents");
        return new DirectorPlan(
                given.number("intensity", 0, 1, USUAL_INTENSITY),
                given.number("rise", 0, 1, 0),
                given.whole("difficulty", Difficulty.MIN, Difficulty.MAX, DirectorPlan.USUAL_DIFFICULTY),
                given.optional("incidents").isEmpty()
                        ? DirectorPlan.ALL_INCIDENTS
                        : ScenarioIds.entries(given, "incidents").stream()
                                .map(type ->
                                        type.among(ErrorText.say("scenario.incident_type"), DirectorPlan.ALL_INCIDENTS))
                                .toList());
    }

    private static List<Script.Opening> openings(LenientJsonNode root) {
        Map<Station, Integer> seconds = new EnumMap<>(Station.class);
        for (LenientJsonNode entry : ScenarioIds.entries(root, "stations")) {
            Station station = entry.withKeys("id", "opens_at").required("id").keyword("station", Station.class);
            seconds.put(station, entry.whole("opens_at", 0, ScenarioIds.LONGEST_DURATION, 0));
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
