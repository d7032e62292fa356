package dogwatch.sim.scenario;

import dogwatch.sim.contract.Keys;
import java.util.Optional;

/** The kinds of thing in a scenario that an outcome raises or sets, and that a condition can wait for. */
public enum StoryPart {
    TASK,
    INCIDENT,
    CONTACT,
    DECISION,
    FLAG;

    /** Returns a name that is unique in the scenario, such as {@code task:supper}. An author's ids hold no colon. */
    public String key(String id) {
        return Keys.of(this) + ":" + id;
    }

    /** Returns the key of what the effect raises or sets, if it does. */
    public static Optional<String> madeBy(Effect effect) {
        if (effect instanceof Effect.SpawnTask spawn) {
            return Optional.of(TASK.key(spawn.target()));
        } else if (effect instanceof Effect.SpawnIncident spawn) {
            return Optional.of(INCIDENT.key(spawn.target()));
        } else if (effect instanceof Effect.SpawnContact spawn) {
            return Optional.of(CONTACT.key(spawn.target()));
        } else if (effect instanceof Effect.OpenDecision open) {
            return Optional.of(DECISION.key(open.target()));
        } else if (effect instanceof Effect.SetFlag set) {
            return Optional.of(FLAG.key(set.target()));
        }
        return effect instanceof Effect.AdjustFlag adjust ? Optional.of(FLAG.key(adjust.target())) : Optional.empty();
    }

    /** Returns the key of what a plain condition is about, if that is one of the scenario's parts. */
    public static Optional<String> awaitedBy(Condition condition, Scenario scenario) {
        if (condition instanceof Condition.OfTask of) {
            return Optional.of(TASK.key(of.taskId()));
        } else if (condition instanceof Condition.OfIncident of) {
            return Optional.of(INCIDENT.key(of.incidentId()));
        } else if (condition instanceof Condition.OfDecision of) {
            return Optional.of(DECISION.key(of.decisionId()));
        } else if (condition instanceof Condition.OfFlag of) {
            return Optional.of(FLAG.key(of.name()));
        }
        // A threat or a lifeboat is on the scope under its incident's id.
        return condition.contact().map(id -> (scenario.incident(id).isPresent() ? INCIDENT : CONTACT).key(id));
    }
}
