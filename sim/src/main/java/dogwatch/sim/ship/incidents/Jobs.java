package dogwatch.sim.ship.incidents;

import dogwatch.sim.ship.Docket;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.Effect;
import dogwatch.sim.ship.Lists;
import dogwatch.sim.ship.Order;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.deck.Compartment;
import dogwatch.sim.ship.director.Director;
import java.util.List;

/** Raises the tasks of an incident. */
final class Jobs {
    private Jobs() {}

    /** What the ids of all an incident's own tasks begin with. */
    static String prefix(String incidentId) {
        return incidentId + ":";
    }

    static void repair(Draft ship, Trouble trouble, Repair repair, double gain) {
        repair(ship, trouble, repair, gain, trouble.room());
    }

    /** The repair that ends the incident. It comes back until it is done. */
    static void repair(Draft ship, Trouble trouble, Repair repair, double gain, Compartment site) {
        int difficulty = Director.difficulty(ship.state()) + (trouble.level() - 1) / 2;
        TaskPlan plan = repair.plan(ship, prefix(trouble.id()) + "repair", cause(ship, trouble), difficulty, gain);
        Docket.raise(
                ship,
                plan.withIncidentId(trouble.id())
                        .withOnSuccess(Lists.plus(plan.onSuccess(), new Effect.ResolveIncident(trouble.id())))
                        .withTerms(plan.terms().withSite(site).withReturns(true)));
    }

    /** An order that stands for as long as the incident does. The subject goes into its title. */
    static TaskPlan order(Draft ship, Trouble trouble, String key, String subject, Order order) {
        return TaskPlan.order(
                        prefix(trouble.id()) + key, ship.say("order." + key, subject), cause(ship, trouble), order)
                .withIncidentId(trouble.id());
    }

    /** An order that ends the incident. */
    static void decisiveOrder(Draft ship, Trouble trouble, String key, Order order) {
        Docket.raise(
                ship,
                order(ship, trouble, key, "", order).withOnSuccess(List.of(new Effect.ResolveIncident(trouble.id()))));
    }

    private static String cause(Draft ship, Trouble trouble) {
        return ship.say(
                "task.cause", trouble.name(), String.valueOf(trouble.plan().cause()));
    }
}
