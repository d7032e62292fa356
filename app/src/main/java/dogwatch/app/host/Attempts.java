package dogwatch.app.host;

import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.LapsedAttemptTable;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.Tasks;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Issues attempts at tasks, keeps their journals, and releases them. {@link AttemptResults} takes their results. */
@Singleton
public final class Attempts {
    private final HostThread hostThread;
    private final ActiveWatch activeWatch;
    private final Database database;
    private final GameRegistry games;
    private final AttemptResults results;

    @Inject
    Attempts(
            HostThread hostThread,
            ActiveWatch activeWatch,
            Database database,
            GameRegistry games,
            AttemptResults results) {
        this.hostThread = hostThread;
        this.activeWatch = activeWatch;
        this.database = database;
        this.games = games;
        this.results = results;
    }

    /** Opens the task's game, or gives back the attempt that the same name already has open. */
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player) {
        return open(taskId, name, player, ship -> {});
    }

    /** Opens the task's game after a check, which sees the ship in the same step and throws to refuse. */
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player, Consumer<ShipState> check) {
        return open(taskId, name, player, check, attempt -> {});
    }

    /** Opens the task's game, and passes a new attempt to {@code early} before storing it, which may still fail. */
    CompletableFuture<OpenAttempt> openEarly(String taskId, String name, Player player, Consumer<OpenAttempt> early) {
        return open(taskId, name, player, ship -> {}, early);
    }

    private CompletableFuture<OpenAttempt> open(
            String taskId, String name, Player player, Consumer<ShipState> check, Consumer<OpenAttempt> early) {
        return hostThread.ask(() -> {
            check.accept(activeWatch.ship());
            Task task = Tasks.open(activeWatch.ship(), taskId);
            if (task.attempt().filter(Task.Attempt::onAConsole).isPresent() && name.equals(task.claimedBy())) {
                return reopen(task);
            }
            if (!activeWatch.view().canPlay(task)) {
                throw new RefusedException(
                        Message.of("refused.no_game", task.plan().title()));
            }
            return issue(gameOf(task), taskId, name, player, early);
        });
    }

    public CompletableFuture<Void> journal(String attemptId, Recording<?, ?> soFar) {
        return hostThread.run(() -> activeWatch
                .ship()
                .taskOfAttempt(attemptId)
                .filter(task -> database.read(sql -> JournalTable.setup(sql, attemptId, games))
                        .equals(soFar.setup()))
                .ifPresent(task -> database.write(sql -> JournalTable.append(sql, attemptId, gameOf(task), soFar))));
    }

    /** Returns the task to pending, at no cost. */
    public CompletableFuture<Void> release(String attemptId) {
        return hostThread.run(() -> activeWatch.release(attemptId));
    }

    /** Releases the attempt of a console that has gone silent, and remembers it in case its result still arrives. */
    public CompletableFuture<Void> lapse(String attemptId) {
        return hostThread.run(() -> activeWatch
                .ship()
                .taskOfAttempt(attemptId)
                .ifPresent(task -> activeWatch.commit(
                        TaskAttempts.releaseAttempt(activeWatch.ship(), attemptId),
                        sql -> LapsedAttemptTable.insert(
                                sql,
                                storedId(task),
                                new LapsedAttemptTable.Lapsed(attemptId, String.valueOf(task.claimedBy()))))));
    }

    /**
     * Applies a result and returns the events that it caused. Repeating the call changes nothing and returns the same.
     */
    public CompletableFuture<List<ShipEvent>> settle(String attemptId, Recording<?, ?> finished) {
        return hostThread.ask(() -> {
            MiniGameContext context = finished.setup().context();
            String taskId =
                    activeWatch.ship().taskOfAttempt(attemptId).map(Task::id).orElse(String.valueOf(context.taskId()));
            String text =
                    RecordingWriter.write(games.find(context.minigameType()).orElseThrow(), finished);
            return results.settleNow(new Submission(taskId, attemptId, null, new Submission.Recorded(text)))
                    .events();
        });
    }

    private <O, A, V> OpenAttempt issue(
            Game<O, A, V> game, String taskId, String name, Player player, Consumer<OpenAttempt> early) {
        String id = UUID.randomUUID().toString();
        Transition begun = TaskAttempts.beginAttempt(
                activeWatch.ship(),
                taskId,
                new TaskAttempts.Claim(id, name, false, activeWatch.reliefOf(name)),
                game.info().definition());
        Task task = Tasks.known(begun.state(), taskId);
        Task.Attempt attempt = task.attempt().orElseThrow();
        Setup<O> setup = Setup.of(game, attempt.context(), attempt.seed(), player);
        // Read the setup back, because results are checked against the journal, which holds messages as plain text.
        RecordedMatch<?, ?, ?> fresh = new JournalTable.Journal(RecordingWriter.header(setup), 0).recorded(games);
        OpenAttempt issued = new OpenAttempt(id, task, fresh, false, begun.state());
        early.accept(issued);
        activeWatch.commit(begun, sql -> {
            LapsedAttemptTable.forget(sql, storedId(task));
            JournalTable.open(sql, id, setup);
        });
        return issued;
    }

    private OpenAttempt reopen(Task task) {
        String id = task.attempt().orElseThrow().id();
        RecordedMatch<?, ?, ?> soFar;
        try {
            soFar = database.read(sql -> JournalTable.read(sql, id)).recorded(games);
        } catch (UserError unreadable) {
            // Release the attempt, so that the task can be played again from the start.
            activeWatch.release(id);
            throw unreadable;
        }
        return new OpenAttempt(id, task, soFar, soFar.recording().ticks() > 0, activeWatch.ship());
    }

    private String storedId(Task task) {
        return WatchTable.storedId(activeWatch.watch().id(), task.id());
    }

    private Game<?, ?, ?> gameOf(Task task) {
        return games.find(String.valueOf(task.plan().minigameId())).orElseThrow();
    }
}
