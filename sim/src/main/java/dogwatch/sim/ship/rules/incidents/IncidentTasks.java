package dogwatch.sim.ship.rules.incidents;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.Speaker;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairTasks;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.List;
import java.util.stream.Stream;

/** Raises the tasks of an incident. */
public final class IncidentTasks {
    private static final int CALL_SECONDS = 20;

    private IncidentTasks() {}

    /** Returns the prefix of the ids of all an incident's own tasks. */
    public static String prefix(String incidentId) {
        return incidentId + ":";
    }

    /** Returns the repair that ends the incident, as a game or by hand in the incident's room. */
    static TaskPlan repair(ShipState ship, ActiveIncident incident, Repair repair, double gain) {
        int difficulty = PacingRules.difficulty(ship) + (incident.level() - 1) / 2;
        TaskPlan plan =
                RepairTasks.plan(ship, repair, prefix(incident.id()) + "repair", cause(incident), difficulty, gain);
        return plan.withIncidentId(incident.id())
                .withTerms(plan.terms().withSite(incident.room()).withReturns(true));
    }

    /** Raises the task that ends the incident, by its repair or by one of the other cures. It comes back until it is done. */
    static void offer(ShipTransaction ship, ActiveIncident incident, TaskPlan repair, List<Option> others) {
        Option first = Option.of(Option.REPAIR, null, repair.onSuccess()).withText(repair.title());
        TaskAdmission.raise(
                ship,
                repair.withTitle(incident.name())
                        .offering(ending(incident, Stream.concat(Stream.of(first), others.stream()))));
    }

    /** Asks Command how to end the incident. The first of the cures is the default. */
    static void call(ShipTransaction ship, ActiveIncident incident, Speaker speaker, Message text, Option... cures) {
        OpenDecisions.open(
                ship,
                new DecisionPlan(
                        prefix(incident.id()) + "cure",
                        DecisionPlan.Kind.CALL,
                        speaker,
                        text,
                        ending(incident, Stream.of(cures)),
                        cures[0].id(),
                        CALL_SECONDS,
                        incident.id()));
    }

    private static List<Option> ending(ActiveIncident incident, Stream<Option> cures) {
        return cures.map(cure ->
                        cure.withOutcomes(Lists.plus(cure.outcomes(), new Effect.ResolveIncident(incident.id()))))
                .toList();
    }

    /** Whether the crew have met the goals of the incident's cure, and now only have to hold them. */
    static boolean beingCured(ShipState ship, ActiveIncident incident) {
        return ship.openTasks().stream()
                .anyMatch(task -> task.work() instanceof Task.Holding
                        && incident.id().equals(task.plan().incidentId())
                        && !task.plan().terms().cures().isEmpty());
    }

    /** Returns an order that stands for as long as the incident does, and is named after it. */
    static TaskPlan order(ActiveIncident incident, String key, Order order) {
        return TaskPlan.order(prefix(incident.id()) + key, incident.name(), cause(incident), order)
                .withIncidentId(incident.id());
    }

    private static Message cause(ActiveIncident incident) {
        return Message.of("task.caused_by", requireNonNull(incident.plan().cause()));
    }
}
