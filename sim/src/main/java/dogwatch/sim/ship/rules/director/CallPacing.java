package dogwatch.sim.ship.rules.director;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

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

    /** Opens the call that has come least often. In an emergency it is about that, unless all such calls have come in this watch. */
    private static void call(ShipTransaction ship) {
        ShipState state = ship.state();
        List<DecisionPlan> urgent = Lists.without(EmergencyCalls.suiting(state), plan -> cameInThisWatch(state, plan));
        DecisionPlan call = Collections.min(
                ship.rng("call").shuffled(urgent.isEmpty() ? RoutineCalls.ALL : urgent),
                Comparator.comparingInt((DecisionPlan plan) ->
                                Collections.frequency(state.pacing().used(), plan.id()))
                        .thenComparing(plan -> plan.options().stream()
                                .anyMatch(option ->
                                        GoalObstacles.of(state, option.goals()).isPresent())));
        ship.markUsed(call.id());
        OpenDecisions.open(ship, call);
    }

    /** A leg begins with the calls of the campaign's earlier legs marked as used. */
    private static boolean cameInThisWatch(ShipState ship, DecisionPlan call) {
        LegPlan leg = ship.scenario().script().leg();
        return ship.pacing().used().lastIndexOf(call.id())
                >= (leg == null ? 0 : leg.used().size());
    }
}
