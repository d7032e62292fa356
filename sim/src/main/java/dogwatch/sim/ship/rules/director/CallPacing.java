package dogwatch.sim.ship.rules.director;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.Collections;
import java.util.Comparator;

/** Sees to it that Command is never long without a choice. */
final class CallPacing {
    /** A call comes when Command has had no choice for this long. */
    private static final long LONGEST_WAIT_MILLIS = 55_000;

    private CallPacing() {}

    /** Runs once a second. With no director it opens no call, and only records the longest wait. */
    static void step(ShipTransaction ship, boolean directed) {
        ShipState state = ship.state();
        Pacing pacing = state.pacing();
        if (!state.post(Station.COMMAND).open(state.now())
                || state.decisions().stream().anyMatch(decision -> !decision.fork())
                || inALesson(state)) {
            ship.set(pacing.withLastChoiceAt(state.now()));
            return;
        }
        long waited = state.now() - pacing.lastChoiceAt();
        ship.set(pacing.withLongestWithoutChoice(Math.max(pacing.longestWithoutChoice(), waited)));
        if (directed && waited >= LONGEST_WAIT_MILLIS && !inAnEncounter(state)) {
            call(ship);
        }
    }

    /** On a campaign's leg, the director's intensity is 0 while an encounter is being told. That brings its own call. */
    private static boolean inAnEncounter(ShipState ship) {
        return ship.scenario().script().leg() != null
                && requireNonNull(ship.director()).intensity() == 0;
    }

    /** A lesson teaches one thing at a time, so no call breaks into it. */
    private static boolean inALesson(ShipState ship) {
        return ship.openTasks().stream()
                .anyMatch(task -> task.plan().terms().urgency() == TaskTerms.Urgency.LESSON
                        && task.plan().concerns(Station.COMMAND));
    }

    /** Opens a call that has not come yet. Only when all have come do they come again. */
    private static void call(ShipTransaction ship) {
        ShipState state = ship.state();
        DecisionPlan call = Collections.min(
                ship.rng("call").shuffled(RoutineCalls.ALL),
                Comparator.comparingInt((DecisionPlan plan) ->
                                Collections.frequency(state.pacing().used(), plan.id()))
                        .thenComparing(plan -> plan.options().stream()
                                .anyMatch(option ->
                                        GoalObstacles.of(state, option.goals()).isPresent())));
        ship.markUsed(call.id());
        OpenDecisions.open(ship, inDanger(state) ? RoutineCalls.urgent(call) : call);
    }

    /** A hit counts only once the crew have been warned of it, or the call would give it away. A distress call is another ship's danger. */
    private static boolean inDanger(ShipState ship) {
        return ship.sensors().contacts().stream().anyMatch(contact -> contact.strike() != null && contact.warned())
                || ship.activeIncidents().stream()
                        .map(ActiveIncident::plan)
                        .anyMatch(plan -> plan.type() != Incident.Type.DISTRESS_CALL
                                && plan.severity() != Incident.Severity.MINOR);
    }
}
