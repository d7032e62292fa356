package dogwatch.sim.ship.rules.interior;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Door;
import dogwatch.sim.ship.model.CrewHabits;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.LifeSupportCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.rules.RoutineOrder;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.StationRules;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The Life support station. */
public final class LifeSupportStation implements StationRules {

    @Override
    public void step(ShipTransaction ship) {
        FireRules.step(ship);
        AirRules.step(ship);
        PeopleRules.step(ship);
    }

    @Override
    public void apply(ShipTransaction ship, PanelCommand command) {
        LifeSupportControls.apply(ship, (LifeSupportCommand) command);
    }

    @Override
    public CrewHabits habitsAfterHandBack(ShipState ship) {
        return ship.habits().withShut(Lists.without(ship.interior().shut(), door -> guards(ship, door)));
    }

    private static boolean guards(ShipState ship, Door door) {
        return !PeopleRules.safeToEnter(ship, door.one()) || !PeopleRules.safeToEnter(ship, door.other());
    }

    @Override
    public List<RoutineOrder> routineOrders(ShipTransaction ship, Rng rng) {
        ShipState state = ship.state();
        // The reactor room is left out, since shutting it would cut off the engine room.
        Compartment room = Collections.min(
                rng.shuffled(Lists.without(Compartment.OUTER, Compartment.REACTOR::equals)),
                Comparator.comparing((Compartment each) -> !PeopleRules.safeToEnter(state, each))
                        .thenComparing(each -> inUse(state, each)));
        return LifeSupportOrders.about(room);
    }

    private static boolean inUse(ShipState ship, Compartment room) {
        return ship.openTasks().stream()
                .anyMatch(task ->
                        (task.work() instanceof Task.ByHand && task.plan().site() == room)
                                || task.plan().goals().stream()
                                        .anyMatch(goal -> goal instanceof Condition.OfRoom of && of.room() == room));
    }
}
