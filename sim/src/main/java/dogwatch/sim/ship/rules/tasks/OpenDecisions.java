package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** Puts decisions to the crew, and takes them back. */
public final class OpenDecisions {
    /** How many different lines there are for each kind of call that can come more than once. */
    private static final int LINES = 6;

    private OpenDecisions() {}

    /** Returns which of the lines under that key comes next, from 0. Each is taken in turn. */
    public static int nextTurn(ShipTransaction ship, String key) {
        int said = Collections.frequency(ship.state().pacing().used(), key);
        ship.markUsed(key);
        return Math.floorMod(ship.state().seed() + said, LINES);
    }

    public static Message nextLine(ShipTransaction ship, String key) {
        return Message.of(key + "." + nextTurn(ship, key));
    }

    /** Opens a decision, unless one with its id is open already. */
    public static void open(ShipTransaction ship, DecisionPlan plan) {
        if (ship.state().decision(plan.id()).isPresent()) {
            return;
        }
        Long expiresAt = plan.kind() == DecisionPlan.Kind.FORK ? null : ship.now() + ShipTime.millis(plan.timeLimit());
        Decision decision = new Decision(plan, ship.now(), expiresAt, List.of());
        ship.update(state -> state.withDecisions(Lists.plus(state.decisions(), decision)));
        ship.set(ship.state().pacing().withLastChoiceAt(ship.now()));
        ship.allowMedia(plan.speaker().picture());
        ship.log(new ShipEvent.DecisionOpened(plan.id(), plan.speaker().name(), plan.text()));
    }

    public static void put(ShipTransaction ship, Decision decision) {
        ship.update(state -> state.withDecisions(
                Lists.replacing(state.decisions(), old -> old.id().equals(decision.id()), decision)));
    }

    /** Takes back the matching decisions, with no answer. */
    public static void remove(ShipTransaction ship, Predicate<DecisionPlan> needless) {
        ship.update(state ->
                state.withDecisions(Lists.without(state.decisions(), decision -> needless.test(decision.plan()))));
    }
}
