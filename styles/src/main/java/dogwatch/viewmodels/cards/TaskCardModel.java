package dogwatch.viewmodels.cards;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.port.ShipView;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.interior.CrewMember;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.model.interior.Room;
import dogwatch.sim.ship.rules.hands.HandJobs;
import dogwatch.sim.ship.rules.hands.HandRules;
import dogwatch.sim.ship.rules.interior.PeopleRules;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.CrewGameTasks;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * The texts and actions of a task's card.
 *
 * @param win the reward's text; empty for an order
 * @param ifLeft the harm that the task's incident goes on doing; empty if it has none
 * @param goals an order's checklist; empty for any other task
 * @param progress who is working on it and how that is going, or why it cannot be done; often empty
 * @param playLabel empty when the task cannot currently be played
 * @param handLabel what sending a hand would take, or why that cannot work
 */
public record TaskCardModel(
        Task task,
        String win,
        String lose,
        String ifLeft,
        List<Choice> cures,
        List<ConditionText.Line> goals,
        int difficulty,
        Countdown countdown,
        String progress,
        String playLabel,
        HandAction hand,
        String handLabel) {
    private static final long URGENT_SECONDS = 30;

    /** What the card's second button does. */
    public enum HandAction {
        SEND,
        CALL_BACK,
        /** No action, because the task is an order or a hand could not do it. */
        NONE
    }

    /** Returns a station's open tasks. Those that wait for the player come first, with emergencies and then the soonest to expire at the top. */
    public static List<TaskCardModel> at(Station station, ShipView ship, Texts texts, StakesText stakesText) {
        return ship.state().openTasks().stream()
                .filter(task -> task.plan().concerns(station))
                .sorted(Comparator.comparing((Task task) -> withOthers(task, ship.state()))
                        .thenComparing(task -> !emergency(task, ship.state().now()))
                        .thenComparingLong(task -> dueAt(task, ship.state().now())))
                .map(task -> of(task, station, ship, texts, stakesText))
                .toList();
    }

    /** Returns the games for two that a hand may open. A hand has no say in how else the task is dealt with. */
    public static List<TaskCardModel> forHands(ShipView ship, Texts texts, StakesText stakesText) {
        return ship.state().openTasks().stream()
                .filter(task -> CrewGameTasks.offeredToHands(ship.state(), task) && ship.canPlay(task))
                .map(task -> of(task, task.plan().station(), ship, texts, stakesText))
                .map(card -> new TaskCardModel(
                        card.task,
                        card.win,
                        card.lose,
                        card.ifLeft,
                        List.of(),
                        card.goals,
                        card.difficulty,
                        card.countdown,
                        card.progress,
                        card.playLabel,
                        HandAction.NONE,
                        texts.get("task.among_jobs")))
                .toList();
    }

    /** Returns how many of a station's tasks are waiting for its holder. */
    static long waitingAt(Station station, ShipState ship) {
        return ship.openTasks().stream()
                .filter(task ->
                        task.plan().concerns(station) && !withOthers(task, ship) && !UnansweredCards.onlyForAProp(task))
                .count();
    }

    /** Returns the time to sort by. An incident goes on doing harm, so its task ranks just behind the urgent ones. */
    private static long dueAt(Task task, long now) {

        long expiresAt = requireNonNullElse(task.expiresAt(), Long.MAX_VALUE);
        return task.plan().incidentId() == null
                ? expiresAt
                : Math.min(expiresAt, now + ShipTime.millis((double) URGENT_SECONDS));
    }

    /** Whether the task is due soon and is no routine chore, so that no chore may cover its card. */
    private static boolean emergency(Task task, long now) {
        return task.plan().terms().urgency() != TaskTerms.Urgency.ROUTINE
                && dueAt(task, now) <= now + ShipTime.millis((double) URGENT_SECONDS);
    }

    private static boolean orderOfAnIncident(Task task) {
        return task.plan().order().isPresent() && task.plan().incidentId() != null;
    }

    /** Whether someone other than the station's holder is at work on it. */
    private static boolean withOthers(Task task, ShipState ship) {
        String holder = ship.post(task.plan().station()).holder();
        return task.work() instanceof Task.ByHand
                || task.work() instanceof Task.Claimed
                || task.attempt()
                        .filter(attempt -> !attempt.onAConsole() || !holder.equals(task.claimedBy()))
                        .isPresent();
    }

    private static TaskCardModel of(Task task, Station station, ShipView view, Texts texts, StakesText stakesText) {
        ShipState ship = view.state();
        TaskPlan plan = task.plan();
        boolean playable = view.canPlay(task);
        Long expiresAt = task.expiresAt();
        TaskStakes stakes = new TaskStakes(task, ship, playable, texts, stakesText);
        HandAction hand = handAction(task, ship);
        return new TaskCardModel(
                task,
                stakes.win(),
                stakes.lose(),
                TaskStakes.ifLeft(plan.incidentId(), ship, texts),
                choosesTheCure(station, plan, ship) ? OptionChoices.of(task, ship, texts) : List.of(),
                plan.goals().stream()
                        .map(goal -> ConditionText.line(goal, ship, station, texts))
                        .toList(),
                TaskAttempts.difficultyFor(ship, plan, ship.post(station).holder()),
                expiresAt == null
                        ? Countdown.NONE
                        : Countdown.of(task.createdAt(), expiresAt, ship.now(), URGENT_SECONDS),
                task.work() == null && !playable && plan.game().isPresent()
                        ? texts.get("task.no_game")
                        : progress(task, ship, texts),
                playable && !withOthers(task, ship)
                        ? texts.get(task.attempt().isPresent() ? "task.resume" : "task.play")
                        : "",
                hand,
                hand == HandAction.CALL_BACK ? texts.get("task.call_back") : sendLabel(task, ship, texts));
    }

    private static String sendLabel(Task task, ShipState ship, Texts texts) {
        boolean held = ManualWork.workerFor(ship, task.plan())
                .flatMap(worker -> ship.hands().heldAs(worker.name()))
                .isPresent();
        return texts.get(
                whyNotByHand(task, ship).orElse(held ? "task.to_a_hand" : "task.by_hand"),
                Texts.clock(ManualWork.secondsFor(ship, task.plan())));
    }

    /** A station that only has a part in a task leaves the cure to the player whose task it is, if there is one. */
    private static boolean choosesTheCure(Station station, TaskPlan plan, ShipState ship) {
        return station == plan.station() || ship.post(plan.station()).player() == null;
    }

    /** Returns the message key that says why a hand could not do the task now. */
    private static Optional<String> whyNotByHand(Task task, ShipState ship) {
        Optional<CrewMember> worker = ManualWork.workerFor(ship, task.plan());
        if (task.attempt().isPresent()) {
            return Optional.of("task.playing_it");
        } else if (task.plan().terms().urgency() == TaskTerms.Urgency.FOR_A_PROP) {
            return Optional.of("task.for_a_prop");
        } else if (worker.isEmpty()) {
            return Optional.of("task.no_free_hand");
        } else if (ship.hands().heldAs(worker.get().name()).isPresent()) {
            // A player judges the time and the air for themselves.
            return Optional.empty();
        } else if (task.overdue(ship.now() + ShipTime.millis((double) ManualWork.secondsFor(ship, task.plan())) - 1)) {
            return Optional.of("task.by_hand_too_slow");
        }
        Room site = ship.interior().room(task.plan().site());
        if (!site.breathable()) {
            return Optional.of("task.no_air");
        }
        return fillsWithFumes(site, ship) ? Optional.of("task.fumes_first") : Optional.empty();
    }

    private static boolean fillsWithFumes(Room room, ShipState ship) {
        return !room.scrubbing()
                && ship.activeIncidents().stream()
                        .anyMatch(incident ->
                                incident.plan().type() == Incident.Type.CONTAMINATION && incident.room() == room.id());
    }

    private static HandAction handAction(Task task, ShipState ship) {
        if (task.work() instanceof Task.ByHand || task.work() instanceof Task.Claimed) {
            return HandAction.CALL_BACK;
        }
        return task.plan().order().isEmpty() && whyNotByHand(task, ship).isEmpty() ? HandAction.SEND : HandAction.NONE;
    }

    private static String progress(Task task, ShipState ship, Texts texts) {
        if (task.work() instanceof Task.ByHand hand) {
            return progressByHand(task, hand, ship, texts);
        } else if (withOthers(task, ship)) {
            return texts.get(
                    task.attempt().isPresent() ? "task.playing" : "task.claimed", String.valueOf(task.claimedBy()));
        }
        if (task.work() == null && CrewGameTasks.needsPartner(ship, task)) {
            return texts.get(ship.players() > 1 ? "task.for_two" : "task.with_ai");
        }
        return task.plan()
                .order()
                .map(order -> progressOfOrder(task, order, ship, texts))
                .orElse("");
    }

    private static String progressOfOrder(Task task, Order order, ShipState ship, Texts texts) {
        Optional<Message> obstacle = GoalObstacles.of(ship, Lists.without(order.goals(), ship::meets));
        Optional<Station> busy = Lists.without(order.goals(), ship::meets).stream()
                .flatMap(goal -> goal.station().stream())
                .filter(station -> crewInAGame(station, ship))
                .findFirst();
        if (obstacle.isPresent()) {
            return texts.get("task.impossible", obstacle.get());
        } else if (order.judgedAtExpiry()) {
            return texts.get("task.until_impact");
        } else if (busy.isPresent()) {
            return texts.get("task.waits_for_crew", busy.get().crewName());
        } else if (task.work() instanceof Task.Holding holding) {
            return texts.get(
                    "task.holding",
                    ShipTime.secondsLeft(holding.since() + ShipTime.millis(order.holdSeconds()) - ship.now()));
        }
        return order.holdSeconds() > 0 ? texts.get("task.hold", order.holdSeconds()) : "";
    }

    /** Whether the AI crew member at a station is playing a repair's game, during which they leave their panel alone. */
    private static boolean crewInAGame(Station station, ShipState ship) {
        return ship.post(station).player() == null
                && ship.openTasks().stream()
                        .anyMatch(task -> task.plan().station() == station
                                && task.attempt().filter(Task.Attempt::byCrew).isPresent());
    }

    private static String progressByHand(Task task, Task.ByHand hand, ShipState ship, Texts texts) {
        Long expiresAt = task.expiresAt();
        String who = String.valueOf(task.claimedBy());
        Optional<HandSeat> held = ship.hands().heldAs(who);
        if (held.isPresent()) {
            return texts.get(
                    HandRules.busyWith(held.get(), HandJobs.idOf(task)) ? "task.hand_at_it" : "task.on_a_list",
                    held.get().holder());
        }
        Optional<String> hindrance =
                hindrance(ship, ship.interior().person(who), task.plan().site());
        if (hindrance.isPresent()) {
            String room = texts.name("room", task.plan().site()).toLowerCase(Locale.ROOT);
            return texts.get("task.stalled", who, texts.get(hindrance.get(), room));
        } else if (expiresAt != null && expiresAt < ship.now() + ManualWork.millisLeft(ship, task, hand)) {
            return texts.get("task.too_slow", who);
        }
        return texts.get(
                "task.working", who, Texts.clock(ShipTime.secondsLeft(ManualWork.millisLeft(ship, task, hand))));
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

    /** Returns whether the task waits for the player, and is about to expire or is an order that an incident brought. */
    public boolean pressing() {
        return task.work() == null && (countdown.urgent() || (!countdown.limited() && orderOfAnIncident(task)));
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

    /** Returns the task's cause. The ship's own causes are written to follow a colon, and so need a capital here. */
    public String cause(Texts texts) {
        TaskPlan plan = task.plan();
        String words = texts.get(plan.description());
        return words.isEmpty() || plan.description().isLiteral()
                ? words
                : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
