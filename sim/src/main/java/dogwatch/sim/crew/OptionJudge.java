package dogwatch.sim.crew;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Modifier;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.engine.SkillProfile;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.ShipTravel;
import dogwatch.sim.ship.rules.outcomes.Effects;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import dogwatch.sim.ship.rules.outcomes.ShipModifiers;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Weighs the options of a decision or a task for the AI crew. It goes by the price that each option shows and by the
 * ship as the station sees it, and knows no option by name.
 */
final class OptionJudge {
    /** Converts a bot's aim error into its error in weighing an option, in points. */
    private static final double MISJUDGING = 2500;

    /** What each second of a minor incident is taken to cost. */
    private static final double HARM_A_SECOND = 1;

    /** The cost given to an option that starts an incident, undoes other work or has already failed. */
    private static final double TROUBLE = 200;

    /** The cost given to an option that says it ends the watch. The crew cannot see whether that is a win. */
    private static final double GIVING_UP = 2000;

    private static final long PATIENCE_MILLIS = 45_000;
    private static final double SECONDS_TO_SET_UP = 4;
    private static final double EXPERT_REACTION = Skill.EXPERT.profile().reactionSeconds();

    private final ShipState ship;
    private final SkillProfile profile;
    private final Rng rng;

    OptionJudge(ShipState seen, SkillProfile profile, Rng rng) {
        ship = seen;
        this.profile = profile;
        this.rng = rng;
    }

    /** Whether the option is unlocked, and the ship is able to do the work that it asks for. */
    static boolean open(ShipState ship, Option option) {
        return ship.meetsAll(option.when())
                && GoalObstacles.of(ship, option.goals()).isEmpty();
    }

    /** Whether it is time to reconsider an incident's cure. This is true for one second in every 45 that it goes unmet. */
    static boolean triedLongEnough(ShipState ship, Task task) {
        long age = ship.now() - task.createdAt();
        boolean underWay = task.plan().goals().stream().anyMatch(goal -> goal instanceof Condition.Within)
                && ShipTravel.speed(ship) > 0;
        return task.plan().incidentId() != null
                && task.plan().order().isPresent()
                && !underWay
                && age >= PATIENCE_MILLIS
                && age % PATIENCE_MILLIS < ShipTime.millis(1);
    }

    Optional<Option> best(Decision decision) {
        return best(decision.plan().options(), decision.plan().incidentId(), null);
    }

    Optional<Option> best(Task task) {
        return best(
                Lists.without(task.plan().terms().cures(), Option::dropsTheTask),
                task.plan().incidentId(),
                task);
    }

    private Optional<Option> best(List<Option> options, @Nullable String incidentId, @Nullable Task task) {
        double urgency = ship.activeIncidents().stream()
                .filter(incident -> incident.id().equals(incidentId))
                .mapToDouble(incident -> HARM_A_SECOND * incident.level())
                .sum();
        Option best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Option option : options) {
            if (open(ship, option)) {
                double worth = worth(option, urgency, task) + rng.gaussian() * profile.aimError() * MISJUDGING;
                if (worth > most) {
                    most = worth;
                    best = option;
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private double worth(Option option, double urgency, @Nullable Task task) {
        double gain =
                option.outcomes().stream().mapToDouble(this::beyondTheShip).sum() + changeToTheShip(option);
        Order order = option.order();
        if (order == null) {
            return gain + ofGame(requireNonNull(task), urgency);
        }
        double seconds = option.instant() ? 0 : SECONDS_TO_SET_UP + order.holdSeconds();
        double effort = 0;
        for (Condition goal : order.goals()) {
            effort += GoalCosts.of(ship, goal, seconds);
        }
        boolean failing = task != null
                && triedLongEnough(ship, task)
                && task.plan().goals().equals(order.goals());
        boolean clashing = OrderConflicts.with(ship, order.goals(), task).isPresent();
        return gain - effort - urgency * seconds - (failing || clashing ? TROUBLE : 0);
    }

    private double changeToTheShip(Option option) {
        ShipTransaction tried = new ShipTransaction(ship);
        new Effects(tried, option.text()).run(Lists.without(option.outcomes(), effect -> !priced(effect)));
        return ShipAppraisal.of(tried.state()) - ShipAppraisal.of(ship);
    }

    /** Whether the effect's figure is part of the price that a player is shown. */
    private static boolean priced(Effect effect) {
        return effect instanceof Effect.AdjustValue
                || effect instanceof Effect.AdjustGauge
                || effect instanceof Effect.IsolateCoolant
                || effect instanceof Effect.AbandonRoom;
    }

    private double beyondTheShip(Effect effect) {
        if (effect instanceof Effect.TakeLane take) {
            return LaneJudge.worth(ship, take.target());
        } else if (effect instanceof Effect.AdjustGauge adjust && adjust.target() == Gauge.DISTANCE) {
            return adjust.value() * ShipAppraisal.kilometre(ship);
        } else if (effect instanceof Effect.EndWatch) {
            return -GIVING_UP;
        }
        return effect instanceof Effect.SpawnIncident ? -TROUBLE : 0;
    }

    /** Returns what playing the task's game is worth beside a cure that takes no game. */
    private double ofGame(Task task, double urgency) {
        TaskPlan plan = task.plan();
        double hardness = TaskAttempts.difficultyFor(ship, plan, plan.station().crewName())
                + 2
                        * ShipModifiers.of(ship, plan).stream()
                                .mapToDouble(Modifier::intensity)
                                .sum();
        double expected = 200 - 8 * hardness * profile.reactionSeconds() / EXPERT_REACTION;
        long gamesAhead = ship.openTasks().stream()
                .filter(other -> other.plan().station() == plan.station()
                        && other.plan().game().isPresent()
                        && other.plan().incidentId() != null
                        && other.createdAt() < task.createdAt())
                .count();
        double seconds = (15 + 2 * hardness) * (1 + gamesAhead);
        // A game leaves the panel unattended, which matters most while something is on its way.
        boolean inbound = ship.sensors().contacts().stream()
                .anyMatch(contact -> contact.track().inbound());
        return expected - Scoring.FOR_A_CURE - seconds * (urgency + (inbound ? 3 : 0.5));
    }
}
