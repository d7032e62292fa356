package dogwatch.sim.ship.rules;

import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.sensors.Contact;

/** A request from a station's rules to higher-level rules, which handle it as soon as the station's have finished. */
public sealed interface FollowUp {
    /** An incident is to start, as when an overheated circuit catches fire. */
    record StartIncident(IncidentPlan plan) implements FollowUp {}

    /** Everyone now knows of the threat, so the captain orders the ship's defence. */
    record OrderDefence(Contact threat) implements FollowUp {}
}
