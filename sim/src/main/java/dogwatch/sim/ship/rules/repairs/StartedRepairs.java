package dogwatch.sim.ship.rules.repairs;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.RepairKind;
import dogwatch.sim.ship.model.power.Power;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.PacingRules;
import dogwatch.sim.ship.rules.tasks.RepairTasks;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The repairs that the crew start for themselves: a patch, an overhaul, or the slow repair that needs no part. */
public final class StartedRepairs {
    private static final String PREFIX = "started~";

    private StartedRepairs() {}

    /** Returns why the repair cannot be started now, or empty if it can. */
    public static Optional<Message> obstacle(ShipState ship, SystemId system, RepairKind repair) {
        SystemState state = ship.system(system);
        Message name = Message.name("system", system);
        boolean parts = ship.supplies().allParts() > 0;
        boolean reclaims = repair == RepairKind.OVERHAUL && hasSomethingToReclaim(ship, system);
        if (underWay(ship, system).isPresent() || ship.downForOverhaul().contains(system)) {
            return Optional.of(Message.of("refused.repair_under_way", name));
        } else if (!state.offline() && state.value() >= SystemState.FULL && !reclaims) {
            return Optional.of(Message.of("refused.undamaged", name));
        } else if (repair.usesAPart()) {
            return parts ? Optional.empty() : Optional.of(Message.of("refused.no_parts"));
        } else if (parts) {
            return Optional.of(Message.of("refused.parts_left"));
        }
        return state.offline() || state.value() < RepairKind.SLOW_HEALTH
                ? Optional.empty()
                : Optional.of(Message.of("refused.above_slow", Math.round(RepairKind.SLOW_HEALTH)));
    }

    /** Whether an overhaul of the system would bring back isolated coolant or an abandoned room. */
    public static boolean hasSomethingToReclaim(ShipState ship, SystemId system) {
        return (system == SystemId.COOLANT && ship.power().coolantUnits() < Power.COOLANT_UNITS)
                || (system == SystemId.HULL && !ship.interior().abandoned().isEmpty());
    }

    /** Returns the repair of the system that the crew have started, while it is open. */
    public static Optional<Task> underWay(ShipState ship, SystemId system) {
        return ship.openTasks().stream()
                .filter(task ->
                        task.plan().system() == system && task.plan().id().startsWith(PREFIX))
                .findFirst();
    }

    /** Returns the system that an overhaul takes offline. Work on the hull is done outside, with the shields down. */
    public static SystemId downFor(SystemId overhauled) {
        return overhauled == SystemId.HULL ? SystemId.SHIELDS : overhauled;
    }

    /** Returns the task that the repair would be, so that a panel can show its level and its gain beforehand. */
    public static TaskPlan plan(ShipState ship, SystemId system, RepairKind repair) {
        Message name = Message.name("system", system);
        List<Effect> gains = new ArrayList<>(List.of(new Effect.AdjustValue(
                system, repair.gainFrom(ship.system(system).value()))));
        if (ship.system(system).offline()) {
            gains.add(new Effect.BringOnline(system));
        }
        if (repair == RepairKind.OVERHAUL) {
            gains.add(new Effect.Reclaim(system));
        }
        TaskPlan job = RepairTasks.plan(
                        ship,
                        Repair.of(system),
                        id(system, repair),
                        Message.of("started.why." + Keys.of(repair), Message.name("system", downFor(system))),
                        PacingRules.difficulty(ship) + repair.gameSteps(),
                        0)
                .withTimeLimit(0)
                .costing();
        Option work = Option.of(Option.REPAIR, null, gains).withText(job.title());
        Option cancel = repair.usesAPart()
                ? Option.atOnce(Option.CANCEL, new Effect.AdjustGauge(Gauge.PARTS, 1))
                : Option.atOnce(Option.CANCEL);
        TaskPlan plan = job.withTitle(Message.of("started." + Keys.of(repair), name))
                .withTerms(job.terms().withUrgency(TaskTerms.Urgency.VOLUNTARY));
        return repair.usesAPart()
                ? plan.offering(List.of(work, cancel))
                : RepairTasks.byHand(plan)
                        .offering(List.of(
                                work.withText(Message.of("option.slow")).withPrice(Message.of("price.slow")), cancel));
    }

    public static void start(ShipTransaction ship, SystemId system, RepairKind repair) {
        obstacle(ship.state(), system, repair).ifPresent(why -> {
            throw new RefusedException(why);
        });
        TaskAdmission.force(ship, plan(ship.state(), system, repair));
        if (repair.usesAPart()) {
            ship.adjustGauge(Gauge.PARTS, -1);
        }
        SystemId down = downFor(system);
        if (repair == RepairKind.OVERHAUL && !ship.state().system(down).offline()) {
            ship.setOnline(down, false);
            ship.update(state -> state.withDownForOverhaul(Lists.plus(state.downForOverhaul(), down)));
        }
    }

    /** Brings a system back online once its overhaul has ended, however that was. */
    public static void step(ShipTransaction ship) {
        for (SystemId down : ship.state().downForOverhaul()) {
            if (ship.state().openTasks().stream().noneMatch(task -> keepsDown(task.plan(), down))) {
                ship.setOnline(down, true);
            }
        }
    }

    private static boolean keepsDown(TaskPlan plan, SystemId down) {
        SystemId system = plan.system();
        return system != null && downFor(system) == down && plan.id().equals(id(system, RepairKind.OVERHAUL));
    }

    private static String id(SystemId system, RepairKind repair) {
        return PREFIX + Keys.of(repair) + "-" + Keys.of(system);
    }
}
