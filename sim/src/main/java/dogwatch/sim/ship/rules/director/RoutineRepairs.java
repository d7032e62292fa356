package dogwatch.sim.ship.rules.director;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairTasks;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The games that fill a quiet spell. They need no repair part, and give less than one would. */
final class RoutineRepairs {
    private static final double WORTH_REPAIRING = 70;

    /** In a campaign, damage must last. Free repairs there only keep a crippled ship going. */
    private static final double WORTH_REPAIRING_ON_A_LEG = 30;

    private static final double REPAIRED = 12;
    private static final double HULL_REPAIRED = 6;
    private static final double WEAR = 8;
    private static final double WEAR_CHANCE = 0.25;
    private static final double SHORT_CUT_CHANCE = 0.4;
    private static final double SHORT_CUT_KILOMETRES = 25;
    private static final int SHORT_CUTS = 6;
    private static final int SHORT_CUTS_ON_A_LEG = 1;

    private RoutineRepairs() {}

    /** Raises a game for the station if it has a use for one, and says whether it did. */
    static boolean give(ShipTransaction ship, Station station, Rng rng) {
        if (station != Station.COMMAND) {
            return repair(ship, station, rng);
        }
        int most = ship.scenario().script().leg() == null ? SHORT_CUTS : SHORT_CUTS_ON_A_LEG;
        return shortCutsFound(ship.state()) < most && rng.chance(SHORT_CUT_CHANCE) && shortCut(ship, true);
    }

    /** Raises work for a station that has run out of orders. Unless it may be a game, it can only be done by hand. */
    static void giveUpkeep(ShipTransaction ship, Station station, Rng rng, boolean mayBeAGame) {
        List<SystemId> own = idleSystems(ship, station);
        if (station == Station.COMMAND) {
            shortCut(ship, mayBeAGame);
        } else if (!own.isEmpty()) {
            wear(ship, rng.pick(own), mayBeAGame);
        }
    }

    /**
     * Raises work by hand for an idle station that could be given nothing else. That happens when hands are busy with both
     * of its repairs, and at Command while the engines are out.
     */
    static void giveLastResort(ShipTransaction ship, Station station, Rng rng) {
        if (!TaskAdmission.hasAPlace(ship.state(), station)) {
            dropTheSlowestJob(ship, station);
        }
        if (!TaskAdmission.hasAPlace(ship.state(), station)) {
            return;
        }
        if (station == Station.COMMAND) {
            TaskAdmission.raiseNow(ship, RoutineWork.routine(RepairTasks.byHand(shortCutPlan(ship.state()))));
            ship.markUsed("short_cut");
        } else {
            SystemId system = rng.pick(Stream.of(SystemId.values())
                    .filter(each -> each.station() == station)
                    .toList());
            Message cause = Message.of(wearKey(system));
            TaskAdmission.raiseNow(
                    ship, RoutineWork.routine(RepairTasks.byHand(repairPlan(ship.state(), system, cause))));
            ship.harm(system, Math.min(WEAR, gain(system)), cause);
        }
    }

    /**
     * Returns the station's systems that are online and have no task, the most damaged first. One in a burning room is
     * left out, as the fire would undo the repair.
     */
    private static List<SystemId> idleSystems(ShipTransaction ship, Station station) {
        ShipState state = ship.state();
        return Stream.of(SystemId.values())
                .filter(system ->
                        system.station() == station && !state.system(system).offline())
                .filter(system ->
                        state.openTasks().stream().noneMatch(task -> task.plan().system() == system))
                .filter(system ->
                        !state.interior().room(Compartment.housing(system)).burning())
                .sorted(Comparator.comparingDouble(ship::health))
                .toList();
    }

    /** Makes room at a station whose three tasks are all with slow hands, since it has nothing to do itself. */
    private static void dropTheSlowestJob(ShipTransaction ship, Station station) {
        ship.state().openTasks().stream()
                .filter(task ->
                        task.plan().station() == station && task.plan().terms().urgency() == TaskTerms.Urgency.ROUTINE)
                .max(Comparator.comparingLong(task -> task.work() instanceof Task.ByHand job ? job.doneAt() : 0))
                .ifPresent(task -> TaskAdmission.withdraw(ship, task));
    }

    private static boolean repair(ShipTransaction ship, Station station, Rng rng) {
        ShipState state = ship.state();
        List<SystemId> own = idleSystems(ship, station);
        double worthRepairing = state.scenario().script().leg() == null ? WORTH_REPAIRING : WORTH_REPAIRING_ON_A_LEG;
        if (!own.isEmpty() && ship.health(own.get(0)) < worthRepairing) {
            SystemId worst = own.get(0);
            return raise(
                    ship, worst, Message.of("task.damaged", ship.name(worst), Math.round(ship.health(worst))), true);
        }
        List<SystemId> unworn =
                Lists.without(own, system -> state.pacing().used().contains(wearKey(system)));
        return !unworn.isEmpty() && rng.chance(WEAR_CHANCE) && wear(ship, rng.pick(unworn), true);
    }

    private static boolean wear(ShipTransaction ship, SystemId system, boolean mayBeAGame) {
        Message cause = Message.of(wearKey(system));
        boolean raised = raise(ship, system, cause, mayBeAGame);
        if (raised) {
            ship.markUsed(wearKey(system));
            ship.harm(system, Math.min(WEAR, gain(system)), cause);
        }
        return raised;
    }

    private static String wearKey(SystemId system) {
        return "wear." + Keys.of(system);
    }

    private static double gain(SystemId system) {
        return system == SystemId.HULL ? HULL_REPAIRED : REPAIRED;
    }

    private static boolean raise(ShipTransaction ship, SystemId system, Message cause, boolean mayBeAGame) {
        return raise(ship, repairPlan(ship.state(), system, cause), mayBeAGame);
    }

    private static boolean raise(ShipTransaction ship, TaskPlan plan, boolean mayBeAGame) {
        return TaskAdmission.raiseIfThereIsRoom(
                ship, RoutineWork.routine(mayBeAGame ? plan : RepairTasks.byHand(plan)));
    }

    private static TaskPlan repairPlan(ShipState ship, SystemId system, Message cause) {
        return RepairTasks.plan(
                ship,
                Repair.of(system),
                "repair~" + Keys.of(system),
                cause,
                PacingRules.difficulty(ship),
                gain(system));
    }

    private static int shortCutsFound(ShipState ship) {
        return Collections.frequency(ship.pacing().used(), "short_cut");
    }

    /** Command has no systems of its own, so its game finds a shorter way. */
    private static boolean shortCut(ShipTransaction ship, boolean mayBeAGame) {
        boolean raised =
                ship.state().output(SystemId.ENGINES) > 0 && raise(ship, shortCutPlan(ship.state()), mayBeAGame);
        if (raised) {
            ship.markUsed("short_cut");
        }
        return raised;
    }

    private static TaskPlan shortCutPlan(ShipState ship) {
        int found = shortCutsFound(ship);
        TaskPlan job = RepairTasks.plan(
                ship,
                found % 2 == 0 ? Repair.HELM : Repair.NAVIGATION,
                "short_cut~",
                Message.of("short_cut." + found % SHORT_CUTS),
                PacingRules.difficulty(ship),
                0);
        return job.withStation(Station.COMMAND)
                .withOnSuccess(List.of(new Effect.AdjustGauge(Gauge.DISTANCE, SHORT_CUT_KILOMETRES)))
                .withOnExpire(List.of())
                .withTerms(job.terms().withSite(Compartment.BRIDGE));
    }
}
