package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Portrait;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.model.sensors.Track;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a scenario's outcomes, and checks that what they name exists. */
final class EffectReader {
    private static final int MOST_SPAWNED = 10;

    /** The outcomes that a file can have. The ship has a few more effects, for its own cures. */
    enum Kind {
        ADJUST_VALUE,
        SET_VALUE,
        SET_STATUS,
        SPAWN_TASK,
        SPAWN_INCIDENT,
        RESOLVE_INCIDENT,
        SET_GLITCH,
        EMIT_EVENT,
        SPAWN_CONTACT,
        ADJUST_GAUGE,
        TRIP_BREAKER,
        END_WATCH,
        OPEN_DECISION,
        SET_FLAG,
        ADJUST_FLAG,
        SAY,
        CANCEL_TASK,
        REVEAL_OBJECTIVE,
        CANCEL_OBJECTIVE,
        MOVE_CONTACT,
        REMOVE_CONTACT,
        SET_DIRECTOR,
        SHOW_PICTURE,
        PLAY_SOUND,
        CUE
    }

    /** The keys that only one kind of outcome has. */
    private static final Map<String, Kind> OWN_KEYS =
            new TreeMap<>(Map.of("to", Kind.SAY, "bearing", Kind.MOVE_CONTACT, "range", Kind.MOVE_CONTACT));

    private final ScenarioIds ids;

    EffectReader(ScenarioIds ids) {
        this.ids = ids;
    }

    List<Effect> read(LenientJsonNode owner, String key) {
        return owner.list(key).stream()
                .flatMap(outcome -> effect(outcome).stream())
                .toList();
    }

    private Optional<Effect> effect(LenientJsonNode outcome) {
        Optional<Kind> kind = outcome.withKeys("type", "target", "value", "to", "bearing", "range")
                .required("type")
                .keywordMeant(ErrorText.say("effect.outcome_type"), Kind.class);
        OWN_KEYS.forEach((key, owner) -> outcome.optional(key)
                .filter(given -> kind.filter(owner::equals).isEmpty())
                .ifPresent(given -> given.reportError(ErrorText.say("effect.key_of_another", key, Keys.of(owner)))));
        kind.filter(known -> ids.role() == EncounterReader.Role.ENCOUNTER
                        && (known == Kind.END_WATCH || known == Kind.SET_DIRECTOR))
                .ifPresent(known -> EncounterReader.refuse(outcome, Keys.of(known)));
        return kind.map(known -> effect(known, outcome));
    }

    private Effect effect(Kind kind, LenientJsonNode outcome) {
        return switch (kind) {
            case SPAWN_CONTACT -> new Effect.SpawnContact(contact(outcome));
            case ADJUST_GAUGE ->
                new Effect.AdjustGauge(
                        outcome.required("target").among("gauge", Gauge.SETTABLE),
                        outcome.required("value").number(-Condition.NO_LIMIT, Condition.NO_LIMIT));
            case TRIP_BREAKER ->
                new Effect.TripBreaker(outcome.required("target").among("circuit", Power.CONSUMERS));
            case OPEN_DECISION ->
                new Effect.OpenDecision(outcome.required("target")
                        .oneOf("decision", ids.decisions().keySet()));
            case END_WATCH ->
                // Older formats have no endings, and ignore a target here.
                new Effect.EndWatch(outcome.optional("target")
                        .filter(ending -> ids.version() >= ScenarioReader.VERSION)
                        .map(ending -> ending.oneOf("ending", ids.endings().keySet()))
                        .orElse(null));
            case SET_FLAG -> new Effect.SetFlag(ids.flags().setAt(outcome.required("target")), flagValue(outcome));
            case ADJUST_FLAG ->
                new Effect.AdjustFlag(ids.flags().setAt(outcome.required("target")), flagValue(outcome));
            case SAY ->
                new Effect.Say(
                        outcome.optional("target")
                                .map(id -> id.oneOf("speaker", ids.speakerIds()))
                                .orElse(Keys.of(Portrait.VARGA)),
                        outcome.required("value").words(ScenarioIds.LONGEST_LINE),
                        outcome.keyword("to", "station", Station.class).orElse(null));
            case CANCEL_TASK ->
                new Effect.CancelTask(
                        outcome.required("target").oneOf("task", ids.tasks().keySet()));
            case REVEAL_OBJECTIVE -> new Effect.RevealObjective(objective(outcome));
            case CANCEL_OBJECTIVE -> new Effect.CancelObjective(objective(outcome));
            case MOVE_CONTACT -> move(outcome);
            case REMOVE_CONTACT -> new Effect.RemoveContact(contact(outcome));
            case SET_DIRECTOR ->
                new Effect.SetDirector(DirectorReader.readChange(outcome.required("value"), ids.director()));
            case SHOW_PICTURE ->
                new Effect.ShowPicture(
                        ids.media().picture(outcome.required("target")),
                        outcome.words("value", ScenarioIds.LONGEST_LINE).orElse(""));
            case PLAY_SOUND -> new Effect.PlaySound(ids.media().sound(outcome.required("target")));
            case CUE ->
                new Effect.Cue(outcome.optional("target")
                        .or(() -> outcome.optional("value"))
                        .orElseGet(() -> outcome.required("target"))
                        .words(ScenarioIds.LONGEST_NAME));
            case ADJUST_VALUE ->
                new Effect.AdjustValue(
                        system(outcome), outcome.required("value").number(-SystemState.FULL, SystemState.FULL));
            case SET_VALUE ->
                new Effect.SetValue(system(outcome), outcome.required("value").number(0, SystemState.FULL));
            case SET_STATUS ->
                new Effect.SetStatus(system(outcome), outcome.required("value").keyword("status", SystemStatus.class));
            case SPAWN_TASK ->
                new Effect.SpawnTask(
                        outcome.required("target").oneOf("task", ids.tasks().keySet()),
                        outcome.optional("value")
                                .map(count -> count.whole(1, MOST_SPAWNED))
                                .orElse(1));
            case SPAWN_INCIDENT -> new Effect.SpawnIncident(incident(outcome));
            case RESOLVE_INCIDENT -> new Effect.ResolveIncident(incident(outcome));
            case SET_GLITCH -> new Effect.SetGlitch(outcome.required("value").number(0, 1));
            case EMIT_EVENT ->
                new Effect.EmitEvent(outcome.optional("value")
                        .or(() -> outcome.optional("target"))
                        .orElseGet(() -> outcome.required("value"))
                        .words(ScenarioIds.LONGEST_LINE));
        };
    }

    private static SystemId system(LenientJsonNode outcome) {
        return outcome.required("target").keyword("system", SystemId.class);
    }

    private String incident(LenientJsonNode outcome) {
        return outcome.required("target").oneOf("incident", ids.incidents().keySet());
    }

    private String contact(LenientJsonNode outcome) {
        return outcome.required("target").oneOf("contact", ids.contacts().keySet());
    }

    private String objective(LenientJsonNode outcome) {
        return outcome.required("target").oneOf("objective", ids.objectives().keySet());
    }

    private static double flagValue(LenientJsonNode outcome) {
        return outcome.number("value", -Condition.NO_LIMIT, Condition.NO_LIMIT, 1);
    }

    /** Reads a move. Its place is given by "bearing" and "range", or its "value" is the range or holds those two. */
    private Effect move(LenientJsonNode outcome) {
        Optional<LenientJsonNode> value = outcome.optional("value");
        LenientJsonNode place = value.filter(LenientJsonNode::isObject)
                .map(given -> given.withKeys("bearing", "range"))
                .orElse(outcome);
        Optional<Double> bearing = place.optional("bearing").map(degrees -> degrees.number(0, Track.FULL_CIRCLE));
        Optional<Double> range = place.optional("range")
                .or(() -> value.filter(given -> !given.isObject()))
                .map(kilometres -> kilometres.number(1, Sensors.HORIZON));
        if (bearing.isEmpty() && range.isEmpty()) {
            outcome.reportError(ErrorText.say("effect.move_needs_place"));
        }
        return new Effect.MoveContact(contact(outcome), bearing.orElse(null), range.orElse(null));
    }
}
