package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import java.util.Optional;

/** Says what an incident goes on costing for as long as it is left. */
public final class IncidentCost {
    private IncidentCost() {}

    /** Returns the harm that it does and what comes next, or empty if it is no longer at work. */
    public static Optional<Message> of(ShipState ship, String incidentId) {
        return ship.activeIncidents().stream()
                .filter(active -> active.id().equals(incidentId))
                .findFirst()
                .map(active -> of(ship, active));
    }

    private static Message of(ShipState ship, ActiveIncident active) {
        IncidentPlan plan = active.plan();
        Message harm = Message.name("incident.harm", plan.type());
        boolean atItsWorst = plan.severity() == Incident.Severity.CRITICAL;
        if (!plan.worsens() || active.chained() || (atItsWorst && plan.generation() >= Incidents.MOST_GENERATIONS)) {
            return harm;
        }
        long seconds = ShipTime.secondsLeft(Incidents.worsensAt(active) - ship.now());
        return atItsWorst
                ? Message.of(
                        "incident.starts",
                        harm,
                        seconds,
                        Message.name(
                                "incident.type",
                                IncidentBehaviour.of(plan.type()).orElseThrow().leadsTo()))
                : Message.of("incident.worsens", harm, seconds);
    }
}
