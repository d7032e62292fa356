package dogwatch.app.host;

import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.RecordingWriter;
import dogwatch.app.format.UserError;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.LapsedTable;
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

/** Issues attempts at tasks, keeps their journals, and releases them. {@link Settlements} takes their results. */
@Singleton
public final class Attempts {
    private final Worker worker;
    private final Voyage voyage;
    private final Database database;
    private final GameRegistry games;
    private final Settlements settlements;

    @Inject
    Attempts(Worker worker, Voyage voyage, Database database, GameRegistry games, Settlements settlements) {
        this.worker = worker;
        this.voyage = voyage;
        this.database = database;
        this.games = games;
        this.settlements = settlements;
    }

    /** Opens the task's game, or gives back the attempt that the same name already has open. */
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player) {
        return open(taskId, name, player, ship -> {});
    }

    /** The check sees the ship in the same step that opens the game, and throws to refuse. */
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player, Consumer<ShipState> check) {
        return worker.ask(() -> {
            check.accept(voyage.ship());
            Task task = Tasks.open(voyage.ship(), taskId);
            if (task.attempt().filter(attempt -> !attempt.byCrew()).isPresent() && name.equals(task.claimedBy())) {
                return reopen(task);
            }
            if (!voyage.view().canPlay(task)) {
                throw new RefusedException(
                        Message.of("refused.no_game", task.plan().title()));
            }
            return issue(gameOf(task), taskId, name, player);
        });
    }

    public CompletableFuture<Void> journal(String attemptId, Recording<?, ?> soFar) {
        return worker.run(() -> voyage.ship()
                .taskOfAttempt(attemptId)
                .filter(task -> database.read(sql -> JournalTable.setup(sql, attemptId, games))
                        .equals(soFar.setup()))
                .ifPresent(task -> database.write(sql -> JournalTable.append(sql, attemptId, gameOf(task), soFar))));
    }

    /** Returns the task to pending, at no cost. */
    public CompletableFuture<Void> release(String attemptId) {
        return worker.run(() -> voyage.release(attemptId));
    }

    /** The same for a console that has fallen silent, whose result may yet come. */
    public CompletableFuture<Void> lapse(String attemptId) {
        return worker.run(() -> voyage.ship()
                .taskOfAttempt(attemptId)
                .ifPresent(task -> voyage.commit(
                        TaskAttempts.releaseAttempt(voyage.ship(), attemptId),
                        sql -> LapsedTable.insert(
                                sql,
                                storedId(task),
                                new LapsedTable.Lapsed(attemptId, String.valueOf(task.claimedBy()))))));
    }

    /** Answers with what the result did. Sent again, it changes nothing and gets the same answer. */
    public CompletableFuture<List<ShipEvent>> settle(String attemptId, Recording<?, ?> finished) {
        return worker.ask(() -> {
            MiniGameContext context = finished.setup().context();
            String taskId =
                    voyage.ship().taskOfAttempt(attemptId).map(Task::id).orElse(String.valueOf(context.taskId()));
            String text =
                    RecordingWriter.write(games.find(context.minigameType()).orElseThrow(), finished);
            return settlements
                    .settleNow(new Submission(taskId, attemptId, null, new Submission.Recorded(text)))
                    .events();
        });
    }

    private <O, A, V> OpenAttempt issue(Game<O, A, V> game, String taskId, String name, Player player) {
        String id = UUID.randomUUID().toString();
        Transition begun = TaskAttempts.beginAttempt(
                voyage.ship(),
                taskId,
                new TaskAttempts.Claim(id, name, false, voyage.reliefOf(name)),
                game.info().definition());
        Task task = Tasks.known(begun.state(), taskId);
        Task.Attempt attempt = task.attempt().orElseThrow();
        Setup<O> setup = Setup.of(game, attempt.context(), attempt.seed(), player);
        voyage.commit(begun, sql -> {
            LapsedTable.forget(sql, storedId(task));
            JournalTable.open(sql, id, setup);
        });
        // Read back, because a result is checked against the journal, in which messages have become plain words.
        RecordedMatch<?, ?, ?> issued =
                database.read(sql -> JournalTable.read(sql, id)).recorded(games);
        return new OpenAttempt(id, task, issued, false, begun.state());
    }

    private OpenAttempt reopen(Task task) {
        String id = task.attempt().orElseThrow().id();
        RecordedMatch<?, ?, ?> soFar;
        try {
            soFar = database.read(sql -> JournalTable.read(sql, id)).recorded(games);
        } catch (UserError unreadable) {
            // The task can then be played afresh.
            voyage.release(id);
            throw unreadable;
        }
        return new OpenAttempt(id, task, soFar, soFar.recording().ticks() > 0, voyage.ship());
    }

    private String storedId(Task task) {
        return WatchTable.storedId(voyage.watch().id(), task.id());
    }

    private Game<?, ?, ?> gameOf(Task task) {
        return games.find(String.valueOf(task.plan().minigameId())).orElseThrow();
    }
}
