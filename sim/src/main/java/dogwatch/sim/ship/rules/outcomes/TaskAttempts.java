package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.ship.model.CrewPost;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Optional;

/** A player's attempts at a task's game, from the ship's side. A game is only a type key and a result here. */
public final class TaskAttempts {
    /** Seeds are cut to 48 bits so that they survive a JSON reader that holds numbers as doubles. */
    private static final int SEED_BITS_DROPPED = 16;

    private TaskAttempts() {}

    /** Who opens an attempt, and under what id. The relief is the share of stress that their meals take off. */
    public record Claim(String attemptId, String player, boolean byCrew, double relief) {
        /** Creates a claim with no relief from stress. */
        public Claim(String attemptId, String player, boolean byCrew) {
            this(attemptId, player, byCrew, 0);
        }
    }

    public static Transition beginAttempt(
            ShipState state, String taskId, String attemptId, String player, MiniGameDefinition game) {
        return beginAttempt(state, taskId, new Claim(attemptId, player, false), game);
    }

    public static Transition beginAttempt(ShipState state, String taskId, Claim claim, MiniGameDefinition game) {
        ShipTransaction ship = new ShipTransaction(state);
        beginAttempt(ship, taskId, claim, game);
        return ship.finish();
    }

    /**
     * Begins an attempt. Its seed depends only on the ship's seed and the task's id, so reopening gives the same board.
     */
    public static void beginAttempt(ShipTransaction ship, String taskId, Claim claim, MiniGameDefinition game) {
        ShipState state = ship.state();
        Task task = Tasks.free(state, taskId, claim.player());
        TaskPlan plan = task.plan();
        Tasks.notAnOrder(ship, task);
        if (!game.type().equals(plan.minigameId())) {
            throw ship.refusal("refused.other_game", plan.title(), game.name());
        }
        Incident incident =
                Optional.ofNullable(plan.incidentId()).flatMap(state::incident).orElse(null);
        int difficulty = difficultyFor(state, plan, claim.player());
        MiniGameContext context = new MiniGameContext(
                taskId,
                game.type(),
                difficulty,
                game.timeLimit(difficulty),
                ShipModifiers.relieved(ShipModifiers.of(state, plan), claim.relief()),
                state.systems(),
                incident);
        long seed = new Rng(state.seed()).split("task " + taskId).nextLong() >>> SEED_BITS_DROPPED;
        ship.put(task.taken(
                claim.player(), state.now(), new Task.Attempt(claim.attemptId(), seed, context, claim.byCrew())));
    }

    /** Returns the task's difficulty, including the watch's own and the game master's offset for that player. */
    public static int difficultyFor(ShipState state, TaskPlan plan, String player) {
        return Difficulty.nearest(plan.minigameDifficulty()
                + state.difficulty().gameSteps()
                + state.moderation().offsetOf(player));
    }

    /** Restores an attempt that was released when its console went silent, so that its late result can be settled. */
    public static Transition restoreAttempt(ShipState state, Task.Attempt attempt, String player) {
        ShipTransaction ship = new ShipTransaction(state);
        ship.put(
                Tasks.pending(state, String.valueOf(attempt.context().taskId())).taken(player, state.now(), attempt));
        return ship.finish();
    }

    /** Marks an attempt as shared with those players. Its seed is blanked, because every console is sent the ship. */
    public static ShipState sharing(ShipState state, String attemptId, List<String> partners, List<String> left) {
        ShipTransaction ship = new ShipTransaction(state);
        Task task = played(state, attemptId);
        ship.put(task.withWork(new Task.Attempt(
                attemptId,
                0,
                task.attempt().orElseThrow().context(),
                false,
                List.copyOf(partners),
                List.copyOf(left))));
        return ship.finish().state();
    }

    /** Returns the task to pending, at no cost. */
    public static Transition releaseAttempt(ShipState state, String attemptId) {
        ShipTransaction ship = new ShipTransaction(state);
        ship.put(played(state, attemptId).released());
        return ship.finish();
    }

    public static Transition settle(ShipState state, String attemptId, MiniGameResult result) {
        ShipTransaction ship = new ShipTransaction(state);
        settle(ship, attemptId, result);
        return ship.finish();
    }

    /** Applies the task's outcomes, then the game's side effects. One bad side effect refuses it all. */
    public static void settle(ShipTransaction ship, String attemptId, MiniGameResult result) {
        Task task = played(ship.state(), attemptId);
        Task.Attempt attempt = task.attempt().orElseThrow();
        String type = attempt.context().minigameType();
        Task.Played game = new Task.Played(attemptId, type, result.outcome(), result.score(), result.timeTakenMillis());
        TaskOutcomes.conclude(
                ship,
                task,
                result.outcome(),
                new Task.Credit(String.valueOf(task.claimedBy()), Scoring.forGame(result), game, attempt.partners()));
        result.sideEffects().forEach(new Effects(ship, task.plan().title())::ofSideEffect);
        CrewPost post = ship.state().post(task.plan().station());
        ship.set(post.withPlayedMillis(post.playedMillis() + result.timeTakenMillis()));
        ship.log(new ShipEvent.MinigameCompleted(task.id(), type, result.outcome(), result.score()));
        WatchEnd.endIfDue(ship);
    }

    private static Task played(ShipState state, String attemptId) {
        return state.taskOfAttempt(attemptId)
                .orElseThrow(() -> new RefusedException(Message.of("refused.attempt_closed")));
    }
}
