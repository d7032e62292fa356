package dogwatch.stations.watch;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The texts and actions of a task's card.
 *
 * @param win the reward's text; empty for an order
 * @param goals an order's checklist; empty for any other task
 * @param timeShare how much of the time limit is left, from 0 to 1
 * @param progress who is working on it and how that is going, or why it cannot be played; often empty
 * @param playLabel empty when the task cannot currently be played
 */
public record TaskCardModel(
        Task task,
        String win,
        String lose,
        List<ConditionText.Line> goals,
        int difficulty,
        String timeLeft,
        double timeShare,
        boolean urgent,
        String progress,
        String playLabel,
        HandAction hand,
        String handLabel) {
    private static final long URGENT_SECONDS = 30;

    /** What the card's second button does. */
    public enum HandAction {
        SEND,
        CALL_BACK,
        /** No action, because the task is an order, all the crew are busy, or its game is open. */
        NONE
    }

    /** Returns a station's open tasks. Those that wait for the player come first, soonest to expire at the top. */
    public static List<TaskCardModel> at(Station station, ShipView ship, Texts texts, StakesText stakesText) {
        return ship.state().openTasks().stream()
                .filter(task -> task.plan().concerns(station))
                .sorted(Comparator.comparing((Task task) -> withOthers(task, ship.state()))
                        .thenComparingLong(task -> dueAt(task, ship.state().now())))
                .map(task -> of(task, station, ship, texts, stakesText))
                .toList();
    }

    /** Returns how many of a station's tasks are waiting for its holder. */
    public static long waitingAt(Station station, ShipState ship) {
        return ship.openTasks().stream()
                .filter(task -> task.plan().concerns(station) && !withOthers(task, ship))
                .count();
    }

    /** Returns the time to sort by. An incident's order with no time limit ranks just behind the urgent tasks. */
    private static long dueAt(Task task, long now) {
        boolean pressing = task.plan().order().isPresent() && task.plan().incidentId() != null;
        return requireNonNullElse(
                task.expiresAt(), pressing ? now + ShipTime.millis((double) URGENT_SECONDS) : Long.MAX_VALUE);
    }

    /** Whether someone other than the station's holder is at work on it. */
    private static boolean withOthers(Task task, ShipState ship) {
        String holder = ship.post(task.plan().station()).holder();
        return task.work() instanceof Task.ByHand
                || task.work() instanceof Task.Claimed
                || task.attempt()
                        .filter(attempt -> attempt.byCrew() || !holder.equals(task.claimedBy()))
                        .isPresent();
    }

    private static TaskCardModel of(Task task, Station station, ShipView view, Texts texts, StakesText stakesText) {
        ShipState ship = view.state();
        TaskPlan plan = task.plan();
        boolean playable = view.canPlay(task);
        Long expiresAt = task.expiresAt();
        long secondsLeft = expiresAt == null ? 0 : ShipTime.secondsLeft(expiresAt - ship.now());
        HandAction hand = handAction(task, ship);
        List<ShipEvent> gain = TaskOutcomes.preview(ship, plan, Outcome.SUCCESS);
        List<ShipEvent> loss =
                playable ? TaskOutcomes.preview(ship, plan, Outcome.FAILURE) : TaskOutcomes.previewExpiry(ship, plan);
        boolean order = plan.order().isPresent();
        return new TaskCardModel(
                task,
                order ? "" : texts.get(playable ? "task.win" : "task.done", stakesText.inBrief(gain)),
                order && loss.isEmpty()
                        ? ""
                        : texts.get(playable ? "task.lose" : "task.ignored", stakesText.inBrief(loss)),
                plan.goals().stream()
                        .map(goal -> ConditionText.line(goal, ship, station, texts))
                        .toList(),
                TaskAttempts.difficultyFor(ship, plan, ship.post(station).holder()),
                expiresAt == null ? texts.get("task.no_limit") : Texts.clock(secondsLeft),
                expiresAt == null ? 1 : (double) secondsLeft / plan.timeLimit(),
                expiresAt != null && secondsLeft <= URGENT_SECONDS,
                task.work() == null && !playable && plan.minigameId() != null
                        ? texts.get("task.no_game")
                        : progress(task, ship, texts),
                playable && !withOthers(task, ship)
                        ? texts.get(task.attempt().isPresent() ? "task.resume" : "task.play")
                        : "",
                hand,
                hand == HandAction.CALL_BACK ? texts.get("task.call_back") : byHandLabel(task, ship, texts));
    }

    private static String byHandLabel(Task task, ShipState ship, Texts texts) {
        long seconds = ManualWork.secondsFor(ship, task.plan());
        Long expiresAt = task.expiresAt();
        boolean tooSlow = expiresAt != null && expiresAt < ship.now() + ShipTime.millis((double) seconds);
        return tooSlow ? texts.get("task.by_hand_too_slow") : texts.get("task.by_hand", Texts.clock(seconds));
    }

    private static HandAction handAction(Task task, ShipState ship) {
        if (task.work() instanceof Task.ByHand || task.work() instanceof Task.Claimed) {
            return HandAction.CALL_BACK;
        }
        return task.status() == TaskStatus.PENDING
                        && task.plan().order().isEmpty()
                        && !ship.freeCrew().isEmpty()
                ? HandAction.SEND
                : HandAction.NONE;
    }

    private static String progress(Task task, ShipState ship, Texts texts) {
        if (task.work() instanceof Task.ByHand hand) {
            return progressByHand(task, hand, ship, texts);
        } else if (withOthers(task, ship)) {
            return texts.get(
                    task.attempt().isPresent() ? "task.playing" : "task.claimed", String.valueOf(task.claimedBy()));
        }
        return task.plan()
                .order()
                .map(order -> progressOfOrder(task, order, ship, texts))
                .orElse("");
    }

    private static String progressOfOrder(Task task, Order order, ShipState ship, Texts texts) {
        if (order.judgedAtExpiry()) {
            return texts.get("task.until_impact");
        } else if (task.work() instanceof Task.Holding holding) {
            return texts.get(
                    "task.holding",
                    ShipTime.secondsLeft(holding.since() + ShipTime.millis(order.holdSeconds()) - ship.now()));
        }
        return order.holdSeconds() > 0 ? texts.get("task.hold", order.holdSeconds()) : "";
    }

    private static String progressByHand(Task task, Task.ByHand hand, ShipState ship, Texts texts) {
        Long expiresAt = task.expiresAt();
        String who = String.valueOf(task.claimedBy());
        Optional<String> hindrance =
                hindrance(ship, ship.interior().person(who), task.plan().site());
        if (hindrance.isPresent()) {
            String room = texts.name("room", task.plan().site()).toLowerCase(Locale.ROOT);
            return texts.get("task.stalled", who, texts.get(hindrance.get(), room));
        } else if (expiresAt != null && expiresAt < hand.doneAt()) {
            return texts.get("task.too_slow", who);
        }
        return texts.get("task.working", who, Texts.clock(ShipTime.secondsLeft(hand.doneAt() - ship.now())));
    }

    private static Optional<String> hindrance(ShipState ship, Person person, Compartment site) {
        if (person.down()) {
            return Optional.of("task.stalled.down");
        } else if (!ship.interior().room(site).breathable()) {
            return Optional.of("task.stalled.air");
        } else if (person.goal() != site) {
            // Someone who has only just been sent sets off in the next step, and so is not held up.
            boolean kept = ship.now() < person.staysUntil() || !PeopleRules.safeToEnter(ship, site);
            return kept ? Optional.of("task.stalled.away") : Optional.empty();
        }
        return person.trapped() ? Optional.of("task.stalled.trapped") : Optional.empty();
    }

    public boolean canPlay() {
        return !playLabel.isEmpty();
    }

    /** Returns the goal that this station should work on next. */
    public Optional<Condition> nextGoal() {
        return goals.stream()
                .filter(ConditionText.Line::here)
                .min(Comparator.comparing(ConditionText.Line::met))
                .map(ConditionText.Line::goal);
    }
}
