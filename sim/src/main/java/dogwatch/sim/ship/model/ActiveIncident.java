package dogwatch.sim.ship.model;

import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.IncidentPlan;
import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * An incident at work on the ship.
 *
 * @param plan with its id, name and cause filled in, and its severity as it now stands
 * @param pulses how many times it has done its periodic harm
 * @param chained whether it has started its one further incident
 */
@RecordBuilder
public record ActiveIncident(IncidentPlan plan, Compartment room, long startedAt, int pulses, boolean chained)
        implements ActiveIncidentBuilder.With {
    public String id() {
        return plan.id();
    }

    public Message name() {
        return plan.name();
    }

    /** Returns the severity as a number from 1 to 4. */
    public int level() {
        return plan.severity().level();
    }

    /** Returns this incident with its start moved later, as though that time had not passed for it. */
    public ActiveIncident delayed(long millis) {
        return new ActiveIncident(plan, room, startedAt + millis, pulses, chained);
    }
}
