package dogwatch.sim.crew;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.ship.model.Conditions;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.rules.power.Heat;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import java.util.Comparator;
import java.util.Optional;

/** When one of the AI crew starts a repair of their own station's systems. */
final class RepairPlanner {
    /** The health below which a part is spent. With players aboard it is lower, since the parts are theirs to spend. */
    private static final double WORTH_A_PART = 50;

    private static final double WORTH_A_PLAYERS_PART = 30;
    private static final double HULL_MARGIN = 12;

    /** No repair is started once {@link ShipAppraisal#future} is below this, as it would no longer pay for its part. */
    private static final double TOO_LATE = 0.1;

    private RepairPlanner() {}

    static Optional<CrewCommand> next(BotView view, Station station) {
        ShipState ship = view.ship();
        if (ShipAppraisal.future(ship) < TOO_LATE) {
            return Optional.empty();
        }
        return ship.systems().stream()
                .filter(system -> system.id().station() == station && wantsRepair(view, system))
                .sorted(Comparator.comparingDouble(system -> system.value() / ShipAppraisal.importance(system.id())))
                .map(system -> new CrewCommand.StartRepair(system.id(), kindFor(ship)))
                .filter(start -> StartedRepairs.obstacle(ship, start.system(), start.repair())
                        .isEmpty())
                .findFirst()
                .map(CrewCommand.class::cast);
    }

    private static boolean wantsRepair(BotView view, SystemState system) {
        ShipState ship = view.ship();
        double worth = (ship.players() > 0 ? WORTH_A_PLAYERS_PART : WORTH_A_PART)
                + (system.id() == SystemId.HULL ? HULL_MARGIN : 0);
        boolean inHand = ship.openTasks().stream()
                .anyMatch(task -> task.plan().repair() && task.plan().system() == system.id());
        // What a scenario sets at the start, or takes offline, is left for its own story to mend. The damage
        // with which a leg starts is real.
        boolean ofTheStory = system.offline()
                || (ship.scenario().script().leg() == null && system.value() >= startingHealth(ship, system.id()));
        return !inHand && (needed(view, system.id()) || (!ofTheStory && system.value() < worth));
    }

    private static double startingHealth(ShipState ship, SystemId system) {
        return Lists.find(ship.scenario().systems(), start -> start.id() == system)
                .value();
    }

    /** Whether an order that has no other cure cannot be met until the system is stronger. */
    private static boolean needed(BotView view, SystemId system) {
        ShipState ship = view.ship();
        return !ship.system(system).offline()
                && ship.openTasks().stream()
                        .filter(task -> task.expiresAt() == null
                                && task.plan().terms().cures().isEmpty())
                        .flatMap(task -> task.plan().goals().stream())
                        .filter(goal -> !view.reserved().contains(goal))
                        .anyMatch(goal -> goal instanceof Condition.OfSystem of
                                && of.system() == system
                                && (of.measure() == Condition.Measure.HEALTH
                                        ? ship.system(system).value() < of.atLeast()
                                        : Conditions.needsMoreThan(of, Heat.SUSTAINABLE_POWER, ship)));
    }

    /** An overhaul gives most for a part, but not while something is on its way that the system must meet. */
    private static RepairKind kindFor(ShipState ship) {
        if (ship.supplies().allParts() == 0) {
            return RepairKind.SLOW;
        }
        boolean calm = ship.sensors().contacts().stream()
                .noneMatch(contact -> contact.track().inbound());
        return calm ? RepairKind.OVERHAUL : RepairKind.PATCH;
    }
}
