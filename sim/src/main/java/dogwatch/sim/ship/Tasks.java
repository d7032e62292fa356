package dogwatch.sim.ship;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Rng;
import java.util.List;
import java.util.Optional;

/** A task's game, from the ship's side. A game is only a type key and a result here. */
public final class Tasks {
    /** Seeds are cut to 48 bits so that they survive a JSON reader that holds numbers as doubles. */
    private static final int SEED_BITS_DROPPED = 16;

    private Tasks() {}

    /** Who opens an attempt, and under what id. */
    public record Claim(String attemptId, String player, boolean byCrew, double relief) {
        /** For someone who feels all the stress that there is. The relief is the share of it that a meal takes off. */
        public Claim(String attemptId, String player, boolean byCrew) {
            this(attemptId, player, byCrew, 0);
        }
    }

    public static Transition beginAttempt(
            ShipState state, String taskId, String attemptId, String player, MiniGameDefinition game) {
        return beginAttempt(state, taskId, new Claim(attemptId, player, false), game);
    }

    public static Transition beginAttempt(ShipState state, String taskId, Claim claim, MiniGameDefinition game) {
        Draft ship = new Draft(state);
        beginAttempt(ship, taskId, claim, game);
        return ship.finish();
    }

    /** The seed depends only on the ship's and the task's id, so reopening a task never deals a new board. */
    public static void beginAttempt(Draft ship, String taskId, Claim claim, MiniGameDefinition game) {
        ShipState state = ship.state();
        Task task = free(state, taskId, claim.player());
        TaskPlan plan = task.plan();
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

    /** With the game master's offset for that player. */
    public static int difficultyFor(ShipState state, TaskPlan plan, String player) {
        return Difficulty.nearest(plan.minigameDifficulty() + state.moderation().offsetOf(player));
    }

    /** Puts back an attempt that was released for silence, so that its late result can be settled. */
    public static Transition restoreAttempt(ShipState state, Task.Attempt attempt, String player) {
        Draft ship = new Draft(state);
        ship.put(pending(state, String.valueOf(attempt.context().taskId())).taken(player, state.now(), attempt));
        return ship.finish();
    }

    /** Sends a crew member with a repair part, which whoever keeps the stores has given out. */
    public static RuleCommand withPart(String taskId) {
        return ship -> Errands.send(ship, taskId, true);
    }

    /** Marks a task as being done away from the consoles. */
    public static RuleCommand claiming(String taskId, String player) {
        return ship -> {
            Task task = notAnOrder(ship, free(ship.state(), taskId, player));
            if (task.status() == Task.Status.PENDING) {
                ship.put(task.taken(player, ship.now(), new Task.Claimed()));
                ship.log(new ShipEvent.TaskHandedOut(taskId, task.plan().title(), player));
            }
        };
    }

    /** Ends such a task, claimed or not, on the word of whoever did it. It is worth as much as work by hand. */
    public static RuleCommand completing(String taskId, String player, Outcome outcome) {
        return ship -> {
            Task task = notAnOrder(ship, free(ship.state(), taskId, player));
            Task taken = task.taken(player, requireNonNullElse(task.startedAt(), ship.now()), new Task.Claimed());
            Endings.conclude(
                    ship,
                    taken,
                    outcome,
                    new Task.Credit(player, outcome.succeedsTask() ? Scoring.FOR_WORK_BY_HAND : 0, null));
        };
    }

    static Task notAnOrder(Draft ship, Task task) {
        if (task.plan().order().isPresent()) {
            throw ship.refusal("refused.order", task.plan().title());
        }
        return task;
    }

    /** Pending, or claimed by that very player. */
    private static Task free(ShipState state, String taskId, String player) {
        Task task = known(state, taskId);
        return task.work() instanceof Task.Claimed && player.equals(task.claimedBy()) ? task : pending(state, taskId);
    }

    /** Returns the task to pending, at no cost. */
    public static Transition releaseAttempt(ShipState state, String attemptId) {
        Draft ship = new Draft(state);
        ship.put(played(state, attemptId).released());
        return ship.finish();
    }

    public static Transition settle(ShipState state, String attemptId, MiniGameResult result) {
        Draft ship = new Draft(state);
        settle(ship, attemptId, result);
        return ship.finish();
    }

    /** Applies the task's outcomes, then the game's side effects. One bad side effect refuses it all. */
    public static void settle(Draft ship, String attemptId, MiniGameResult result) {
        Task task = played(ship.state(), attemptId);
        String type = task.attempt().orElseThrow().context().minigameType();
        Task.Played game = new Task.Played(attemptId, type, result.outcome(), result.score(), result.timeTakenMillis());
        Endings.conclude(
                ship,
                task,
                result.outcome(),
                new Task.Credit(String.valueOf(task.claimedBy()), Scoring.forGame(result), game));
        result.sideEffects().forEach(new Consequences(ship, task.plan().title())::ofSideEffect);
        Post post = ship.state().post(task.plan().station());
        ship.set(post.withPlayedMillis(post.playedMillis() + result.timeTakenMillis()));
        ship.log(new ShipEvent.MinigameCompleted(task.id(), type, result.outcome(), result.score()));
        Watch.endIfDue(ship);
    }

    /** What an outcome would do to the ship as it stands. */
    public static List<ShipEvent> preview(ShipState state, TaskPlan plan, Outcome outcome) {
        Draft ship = new Draft(state);
        Consequences.ofOutcome(ship, plan, outcome);
        return ship.finish().events();
    }

    /** What letting the task expire would do to the ship as it stands. */
    public static List<ShipEvent> previewExpiry(ShipState state, TaskPlan plan) {
        Draft ship = new Draft(state);
        Consequences.ofExpiry(ship, plan);
        return ship.finish().events();
    }

    public static Task known(ShipState state, String taskId) {
        return state.task(taskId)
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.MISSING, state.scenario().say("refused.no_task", taskId)));
    }

    public static Task open(ShipState state, String taskId) {
        Task task = known(state, taskId);
        if (!task.open()) {
            throw new RefusedException(state.scenario()
                    .say(
                            "refused.already." + Keys.of(task.status()),
                            task.plan().title()));
        }
        return task;
    }

    static Task pending(ShipState state, String taskId) {
        Task task = open(state, taskId);
        if (task.status() == Task.Status.ACTIVE) {
            throw new RefusedException(
                    state.scenario().say("refused.task_taken", task.plan().title(), String.valueOf(task.claimedBy())));
        }
        return task;
    }

    private static Task played(ShipState state, String attemptId) {
        return state.taskOfAttempt(attemptId)
                .orElseThrow(() -> new RefusedException(state.scenario().say("refused.attempt_closed")));
    }
}
