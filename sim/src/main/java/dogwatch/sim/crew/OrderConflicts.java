package dogwatch.sim.crew;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the open order that a goal would undo, since a control cannot be set two ways at once. */
final class OrderConflicts {
    private OrderConflicts() {}

    /** Returns an order of an incident or of the story, other than the given task, that the goals would undo. */
    static Optional<Task> with(ShipState ship, List<Condition> goals, @Nullable Task own) {
        if (goals.isEmpty()) {
            return Optional.empty();
        }
        return ship.openTasks().stream()
                .filter(other -> (own == null || !other.id().equals(own.id()))
                        && other.plan().terms().urgency() != TaskTerms.Urgency.ROUTINE
                        && other.plan().terms().urgency() != TaskTerms.Urgency.REQUESTED)
                .filter(other -> other.plan().goals().stream()
                        .anyMatch(needed ->
                                goals.stream().anyMatch(goal -> undoes(goal, needed) || undoes(needed, goal))))
                .findFirst();
    }

    private static boolean undoes(Condition goal, Condition needed) {
        if (goal instanceof Condition.OfSystem of && needed instanceof Condition.OfSystem other) {
            return of.system() == other.system()
                    && of.needsPower()
                    && other.needsPower()
                    && of.atLeast() > other.atMost();
        } else if (goal instanceof Condition.OfRoom of && needed instanceof Condition.OfRoom other) {
            return of.room() == other.room()
                    && of.is() == Condition.RoomIs.EMPTY
                    && other.is() == Condition.RoomIs.MANNED;
        } else if (goal instanceof Condition.Sensing && needed instanceof Condition.Sensing) {
            return !goal.equals(needed);
        }
        return (steers(goal) && steers(needed) && !goal.equals(needed))
                || switchesOff(goal).filter(system -> relies(needed, system)).isPresent();
    }

    private static boolean steers(Condition goal) {
        return goal instanceof Condition.Within || goal instanceof Condition.OfHeading;
    }

    private static Optional<SystemId> switchesOff(Condition goal) {
        if (goal instanceof Condition.Breaker breaker && breaker.open()) {
            return Optional.of(breaker.system());
        }
        return goal instanceof Condition.OfSystem of && of.needsPower() && of.atMost() == 0
                ? Optional.of(of.system())
                : Optional.empty();
    }

    private static boolean relies(Condition goal, SystemId system) {
        if (goal instanceof Condition.OfSystem of) {
            return of.system() == system && of.needsPower() && of.atLeast() > 0;
        }
        return (goal instanceof Condition.OfContact && system == SystemId.SENSORS)
                || (goal instanceof Condition.Within && system == SystemId.ENGINES);
    }
}
