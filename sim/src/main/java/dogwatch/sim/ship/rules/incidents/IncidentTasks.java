package dogwatch.sim.ship.rules.incidents;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairJob;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;

/** Raises the tasks of an incident. */
public final class IncidentTasks {
    private IncidentTasks() {}

    /** Returns the prefix of the ids of all an incident's own tasks. */
    public static String prefix(String incidentId) {
        return incidentId + ":";
    }

    static void repair(ShipTransaction ship, ActiveIncident incident, RepairJob repair, double gain) {
        repair(ship, incident, repair, gain, incident.room());
    }

    /** Raises the repair that ends the incident. It comes back until it is done. */
    static void repair(ShipTransaction ship, ActiveIncident incident, RepairJob repair, double gain, Compartment site) {
        int difficulty = PacingRules.difficulty(ship.state()) + (incident.level() - 1) / 2;
        TaskPlan plan = repair.plan(prefix(incident.id()) + "repair", cause(incident), difficulty, gain);
        TaskAdmission.raise(
                ship,
                plan.withIncidentId(incident.id())
                        .withOnSuccess(Lists.plus(plan.onSuccess(), new Effect.ResolveIncident(incident.id())))
                        .withTerms(plan.terms().withSite(site).withReturns(true)));
    }

    /** Returns an order that stands for as long as the incident does. The subject goes into its title. */
    static TaskPlan order(ActiveIncident incident, String key, Message subject, Order order) {
        return TaskPlan.order(prefix(incident.id()) + key, Message.of("order." + key, subject), cause(incident), order)
                .withIncidentId(incident.id());
    }

    /** Raises an order that ends the incident when it is met. */
    static void decisiveOrder(ShipTransaction ship, ActiveIncident incident, String key, Order order) {
        TaskAdmission.raise(
                ship,
                order(incident, key, Message.literal(""), order)
                        .withOnSuccess(List.of(new Effect.ResolveIncident(incident.id()))));
    }

    private static Message cause(ActiveIncident incident) {
        return Message.of(
                "task.cause", incident.name(), requireNonNull(incident.plan().cause()));
    }
}
