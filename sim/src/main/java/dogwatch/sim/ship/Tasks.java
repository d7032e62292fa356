package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import java.util.Comparator;
import java.util.List;

/** What the crew can do with a task. A game is only a type key and a result here. */
public final class Tasks {
    /** Seeds are cut to 48 bits so that they survive a JSON reader that holds numbers as doubles. */
    private static final int SEED_BITS_DROPPED = 16;

    private Tasks() {}

    /** The seed depends only on the ship's and the task's id, so reopening a task never deals a new board. */
    public static Transition beginAttempt(
            ShipState state, String taskId, String attemptId, String player, MiniGameDefinition game) {
        Task task = pending(state, taskId);
        TaskPlan plan = task.plan();
        if (!game.type().equals(plan.minigameId())) {
            throw new RefusedException("'" + plan.title() + "' is not played with " + game.name() + ".");
        }
        Incident incident = state.incidents().stream()
                .filter(known -> known.id().equals(plan.incidentId()))
                .findFirst()
                .orElse(null);
        int difficulty = plan.minigameDifficulty();
        MiniGameContext context = new MiniGameContext(
                taskId,
                game.type(),
                difficulty,
                game.timeLimit(difficulty),
                ShipModifiers.of(state, plan),
                state.systems(),
                incident);
        long seed = new Rng(state.seed()).split("task " + taskId).nextLong() >>> SEED_BITS_DROPPED;
        Draft ship = new Draft(state);
        ship.put(task.taken(player, state.now(), new Task.Attempt(attemptId, seed, context)));
        return ship.finish();
    }

    /** Returns the task to pending, at no cost. */
    public static Transition releaseAttempt(ShipState state, String attemptId) {
        Draft ship = new Draft(state);
        ship.put(played(state, attemptId).released());
        return ship.finish();
    }

    /** Applies the task's outcomes, then the game's side effects. One bad side effect refuses it all. */
    public static Transition settle(ShipState state, String attemptId, MiniGameResult result) {
        Task task = played(state, attemptId);
        Draft ship = new Draft(state);
        Consequences consequences = new Consequences(ship);
        ship.end(task, result.outcome().succeedsTask() ? Task.Status.SUCCEEDED : Task.Status.FAILED);
        consequences.ofOutcome(task.plan(), result.outcome());
        result.sideEffects().forEach(consequences::ofSideEffect);
        String type = task.attempt().orElseThrow().context().minigameType();
        ship.log(new ShipEvent.MinigameCompleted(task.id(), type, result.outcome(), result.score()));
        Watch.endIfDue(ship);
        return ship.finish();
    }

    /** Sends the station's own hand if they are free, or else anyone who is. */
    public static Transition doByHand(ShipState state, String taskId) {
        Task task = pending(state, taskId);
        CrewMember member = state.freeCrew().stream()
                .min(Comparator.comparing(free -> free.station() != task.plan().station()))
                .orElseThrow(() -> new RefusedException("Every hand is busy. Call one back, or wait."));
        long doneAt = state.now() + ShipTime.millis(task.plan().secondsByHand());
        Draft ship = new Draft(state);
        ship.put(task.taken(member.name(), state.now(), new Task.ByHand(doneAt)));
        ship.log(new ShipEvent.TaskHandedOut(taskId, task.plan().title(), member.name()));
        return ship.finish();
    }

    /** The work done so far is lost. */
    public static Transition callBack(ShipState state, String taskId) {
        Task task = known(state, taskId);
        if (!(task.work() instanceof Task.ByHand)) {
            throw new RefusedException("Nobody is doing '" + task.plan().title() + "' by hand.");
        }
        Draft ship = new Draft(state);
        ship.put(task.released());
        ship.log(new ShipEvent.CrewCalledBack(taskId, task.plan().title(), String.valueOf(task.claimedBy())));
        return ship.finish();
    }

    /** What an outcome would do to the ship as it stands. */
    public static List<ShipEvent> preview(ShipState state, TaskPlan plan, Outcome outcome) {
        Draft ship = new Draft(state);
        new Consequences(ship).ofOutcome(plan, outcome);
        return ship.finish().events();
    }

    /** What letting the task expire would do to the ship as it stands. */
    public static List<ShipEvent> previewExpiry(ShipState state, TaskPlan plan) {
        Draft ship = new Draft(state);
        new Consequences(ship).run(plan.onExpire());
        return ship.finish().events();
    }

    public static Task known(ShipState state, String taskId) {
        return state.task(taskId).orElseThrow(() -> new RefusedException("There is no task '" + taskId + "'."));
    }

    private static Task pending(ShipState state, String taskId) {
        Task task = known(state, taskId);
        if (task.status() == Task.Status.ACTIVE) {
            throw new RefusedException("'" + task.plan().title() + "' is already taken by " + task.claimedBy() + ".");
        }
        if (!task.open()) {
            throw new RefusedException("'" + task.plan().title() + "' has already " + Keys.of(task.status()) + ".");
        }
        return task;
    }

    private static Task played(ShipState state, String attemptId) {
        return state.taskOfAttempt(attemptId)
                .orElseThrow(() -> new RefusedException("That attempt is no longer open."));
    }
}
