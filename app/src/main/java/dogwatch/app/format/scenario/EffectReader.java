package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.ship.model.power.Power;
import java.util.List;
import java.util.Optional;

/** Reads a scenario's outcomes, and checks that what they name exists. */
final class EffectReader {
    private static final int MOST_SPAWNED = 10;
    private static final int LONGEST_LINE = 200;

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
        OPEN_DECISION
    }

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
        return outcome.withKeys("type", "target", "value")
                .required("type")
                .keywordIfKnown(ErrorText.say("effect.outcome_type"), Kind.class)
                .map(kind -> effect(kind, outcome));
    }

    private Effect effect(Kind kind, LenientJsonNode outcome) {
        return switch (kind) {
            case SPAWN_CONTACT ->
                new Effect.SpawnContact(outcome.required("target")
                        .oneOf("contact", ids.contacts().keySet()));
            case ADJUST_GAUGE ->
                new Effect.AdjustGauge(
                        outcome.required("target").among("gauge", Gauge.SETTABLE),
                        outcome.required("value").number(-Condition.NO_LIMIT, Condition.NO_LIMIT));
            case TRIP_BREAKER ->
                new Effect.TripBreaker(outcome.required("target").among("circuit", Power.CONSUMERS));
            case OPEN_DECISION ->
                new Effect.OpenDecision(outcome.required("target")
                        .oneOf("decision", ids.decisions().keySet()));
            case END_WATCH -> new Effect.EndWatch();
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
                        .words(LONGEST_LINE));
        };
    }

    private static SystemId system(LenientJsonNode outcome) {
        return outcome.required("target").keyword("system", SystemId.class);
    }

    private String incident(LenientJsonNode outcome) {
        return outcome.required("target").oneOf("incident", ids.incidents().keySet());
    }
}
