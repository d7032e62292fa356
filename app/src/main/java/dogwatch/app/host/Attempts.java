package dogwatch.app.host;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.RecordedMatch;
import dogwatch.app.format.RecordingReader;
import dogwatch.app.format.RecordingWriter;
import dogwatch.app.format.UserError;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.engine.Ending;
import dogwatch.sim.engine.Game;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.ship.RefusedException;
import dogwatch.sim.ship.ShipEvent;
import dogwatch.sim.ship.Task;
import dogwatch.sim.ship.Tasks;
import dogwatch.sim.ship.Transition;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** Issues attempts at tasks and settles them. It believes no console: a result is what the recording replays to. */
@Singleton
public final class Attempts {
    private final Worker worker;
    private final Voyage voyage;
    private final Database database;
    private final GameRegistry games;

    @Inject
    Attempts(Worker worker, Voyage voyage, Database database, GameRegistry games) {
        this.worker = worker;
        this.voyage = voyage;
        this.database = database;
        this.games = games;
    }

    /** Opens the task's game, or gives back the attempt that the same name already has open. */
    public CompletableFuture<OpenAttempt> open(String taskId, String name, Player player) {
        return worker.ask(() -> {
            Task task = Tasks.known(voyage.ship(), taskId);
            if (task.attempt().filter(attempt -> !attempt.byCrew()).isPresent() && name.equals(task.claimedBy())) {
                return reopen(task);
            }
            if (!voyage.view().canPlay(task)) {
                throw new RefusedException("'" + task.plan().title() + "' can only be done by hand.");
            }
            return issue(gameOf(task), taskId, name, player);
        });
    }

    public CompletableFuture<Void> journal(String attemptId, Recording<?, ?> soFar) {
        return worker.run(() -> voyage.ship()
                .taskOfAttempt(attemptId)
                .ifPresent(task -> database.write(sql -> JournalTable.append(sql, attemptId, gameOf(task), soFar))));
    }

    /** Returns the task to pending, at no cost. */
    public CompletableFuture<Void> release(String attemptId) {
        return worker.run(() -> voyage.release(attemptId));
    }

    /** Answers with what the result did. Sent again, it changes nothing and gets the same answer. */
    public CompletableFuture<List<ShipEvent>> settle(String attemptId, Recording<?, ?> finished) {
        return worker.ask(() -> database.read(sql -> ResultTables.ofAttempt(sql, attemptId))
                .map(stored -> repeat(stored, finished))
                .orElseGet(() -> settleOnce(attemptId, finished)));
    }

    private <O, A, V> OpenAttempt issue(Game<O, A, V> game, String taskId, String name, Player player) {
        String id = UUID.randomUUID().toString();
        Transition begun =
                Tasks.beginAttempt(voyage.ship(), taskId, id, name, game.info().definition());
        Task task = Tasks.known(begun.state(), taskId);
        Task.Attempt attempt = task.attempt().orElseThrow();
        Setup<O> setup = Setup.of(game, attempt.context(), attempt.seed(), player);
        voyage.commit(begun, sql -> JournalTable.open(sql, id, setup));
        return new OpenAttempt(
                id, task, new RecordedMatch<>(game, new Recording<>(setup, List.of(), 0, null)), false, begun.state());
    }

    private OpenAttempt reopen(Task task) {
        String id = task.attempt().orElseThrow().id();
        RecordedMatch<?, ?, ?> soFar;
        try {
            soFar = journalled(id);
        } catch (UserError unreadable) {
            // The task can then be played afresh.
            voyage.release(id);
            throw unreadable;
        }
        return new OpenAttempt(id, task, soFar, soFar.recording().ticks() > 0, voyage.ship());
    }

    private RecordedMatch<?, ?, ?> journalled(String attemptId) {
        JournalTable.Journal journal = database.read(sql -> JournalTable.read(sql, attemptId));
        return RecordingReader.readOpen(journal.lines(), journal.ticks(), games);
    }

    private List<ShipEvent> settleOnce(String attemptId, Recording<?, ?> finished) {
        Task task = voyage.ship()
                .taskOfAttempt(attemptId)
                .orElseThrow(() -> new RefusedException("That attempt is no longer open."));
        Setup<?> issued = journalled(attemptId).recording().setup();
        if (!issued.equals(finished.setup())) {
            throw new RefusedException("The result was refused: it was played on another board than the one issued.");
        }
        String text = RecordingWriter.write(gameOf(task), finished);
        // Reading it back replays it, and proves that what is stored can be read.
        MiniGameResult result = requireNonNull(RecordingReader.read(text, "The result", games)
                        .recording()
                        .ending())
                .toContract();
        Transition settled = Tasks.settle(voyage.ship(), attemptId, result);
        String storedTaskId = WatchTable.storedId(voyage.watch().id(), task.id());
        voyage.commit(settled, sql -> {
            ResultTables.insertForTask(
                    sql,
                    new ResultTables.Finished(attemptId, issued, result, text),
                    storedTaskId,
                    String.valueOf(task.claimedBy()),
                    settled.events());
        });
        return settled.events();
    }

    private static List<ShipEvent> repeat(StoredResult stored, Recording<?, ?> again) {
        Ending ending = again.ending();
        if (ending == null || !ending.toContract().equals(stored.result())) {
            throw new RefusedException("That attempt already has another result.");
        }
        return stored.events();
    }

    private Game<?, ?, ?> gameOf(Task task) {
        return games.find(String.valueOf(task.plan().minigameId())).orElseThrow();
    }
}
