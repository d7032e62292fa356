package dogwatch.stations;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.ShipTime;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.TaskPlan;
import dogwatch.sim.ship.Tasks;
import dogwatch.stations.port.ShipView;
import dogwatch.styles.text.Texts;
import java.util.Comparator;
import java.util.List;

/**
 * What a task's card says and offers.
 *
 * @param timeShare how much of the time limit is left, from 0 to 1
 * @param progress who is doing it by hand and how that is going, or why it cannot be played; often empty
 * @param playLabel empty when the task cannot be played now
 */
public record TaskCardModel(
        Task task,
        String win,
        String lose,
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
        /** Every hand is busy, or the game is open. */
        NONE
    }

    /** A station's open tasks: those that wait for the player first, and among them the soonest to expire. */
    public static List<TaskCardModel> at(Station station, ShipView ship, Texts texts, Narrator narrator) {
        return ship.state().openTasks().stream()
                .filter(task -> task.plan().station() == station)
                .sorted(Comparator.comparing((Task task) -> task.work() instanceof Task.ByHand)
                        .thenComparing(Task::expiresAt, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(task -> of(task, ship, texts, narrator))
                .toList();
    }

    /** How many of a station's tasks wait for the player. */
    public static long waitingAt(Station station, ShipState ship) {
        return ship.openTasks().stream()
                .filter(task -> task.plan().station() == station && !(task.work() instanceof Task.ByHand))
                .count();
    }

    private static TaskCardModel of(Task task, ShipView view, Texts texts, Narrator narrator) {
        ShipState ship = view.state();
        TaskPlan plan = task.plan();
        boolean playable = view.canPlay(task);
        String gain = narrator.inBrief(Tasks.preview(ship, plan, Outcome.SUCCESS));
        String loss = narrator.inBrief(
                playable ? Tasks.preview(ship, plan, Outcome.FAILURE) : Tasks.previewExpiry(ship, plan));
        Long expiresAt = task.expiresAt();
        long secondsLeft = expiresAt == null ? 0 : ShipTime.secondsLeft(expiresAt - ship.now());
        HandAction hand = handAction(task, ship);
        return new TaskCardModel(
                task,
                texts.get(playable ? "task.win" : "task.done", gain),
                texts.get(playable ? "task.lose" : "task.ignored", loss),
                expiresAt == null ? texts.get("task.no_limit") : Texts.clock(secondsLeft),
                expiresAt == null ? 1 : (double) secondsLeft / plan.timeLimit(),
                expiresAt != null && secondsLeft <= URGENT_SECONDS,
                task.work() == null && !playable && plan.minigameId() != null
                        ? texts.get("task.no_game")
                        : progress(task, ship, texts),
                playable && hand != HandAction.CALL_BACK
                        ? texts.get(task.attempt().isPresent() ? "task.resume" : "task.play")
                        : "",
                hand,
                hand == HandAction.CALL_BACK ? texts.get("task.call_back") : byHandLabel(task, ship, texts));
    }

    private static String byHandLabel(Task task, ShipState ship, Texts texts) {
        int seconds = task.plan().secondsByHand();
        Long expiresAt = task.expiresAt();
        boolean tooSlow = expiresAt != null && expiresAt < ship.now() + ShipTime.millis(seconds);
        return tooSlow ? texts.get("task.by_hand_too_slow") : texts.get("task.by_hand", Texts.clock(seconds));
    }

    private static HandAction handAction(Task task, ShipState ship) {
        if (task.work() instanceof Task.ByHand) {
            return HandAction.CALL_BACK;
        }
        return task.status() == Task.Status.PENDING && !ship.freeCrew().isEmpty() ? HandAction.SEND : HandAction.NONE;
    }

    private static String progress(Task task, ShipState ship, Texts texts) {
        if (!(task.work() instanceof Task.ByHand hand)) {
            return "";
        }
        Long expiresAt = task.expiresAt();
        String who = String.valueOf(task.claimedBy());
        if (expiresAt != null && expiresAt < hand.doneAt()) {
            return texts.get("task.too_slow", who);
        }
        return texts.get("task.working", who, Texts.clock(ShipTime.secondsLeft(hand.doneAt() - ship.now())));
    }

    public boolean canPlay() {
        return !playLabel.isEmpty();
    }
}
