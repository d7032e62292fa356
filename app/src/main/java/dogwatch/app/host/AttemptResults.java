package dogwatch.app.host;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.plugins.PluginFault;
import dogwatch.app.store.Database;
import dogwatch.app.store.JournalTable;
import dogwatch.app.store.LapsedAttemptTable;
import dogwatch.app.store.ResultTables;
import dogwatch.app.store.StoredResult;
import dogwatch.app.store.WatchTable;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import dogwatch.sim.ship.rules.tasks.Tasks;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Applies each result exactly once. A recording is never trusted: it is replayed on the setup that was issued, and that
 * gives the result.
 */
@Singleton
public final class AttemptResults {

    private final HostThread hostThread;
    private final ActiveWatch activeWatch;
    private final Database database;
    private final GameRegistry games;

    @Inject
    AttemptResults(HostThread hostThread, ActiveWatch activeWatch, Database database, GameRegistry games) {
        this.hostThread = hostThread;
        this.activeWatch = activeWatch;
        this.database = database;
        this.games = games;
    }

    /** Applies and returns the stored result. Submitting it again changes nothing and returns the same answer. */
    public CompletableFuture<StoredResult> settle(Submission submission) {
        return hostThread.ask(() -> settleNow(submission));
    }

    StoredResult settleNow(Submission submission) {
        String wanted = submission.attemptId();
        Optional<StoredResult> done =
                Optional.ofNullable(wanted).flatMap(id -> database.read(sql -> ResultTables.ofAttempt(sql, id)));
        if (done.isPresent()) {
            return repeat(done.get(), submission);
        }
        Task task = Tasks.known(activeWatch.ship(), submission.taskId());
        String storedId = WatchTable.storedId(activeWatch.watch().id(), task.id());
        Optional<ShipState> holding =
                task.attempt().isPresent() ? Optional.of(activeWatch.ship()) : withLapsedAttempt(task, storedId);
        if (holding.isPresent()) {
            return apply(holding.get(), submission, storedId);
        }
        return database.read(sql -> ResultTables.latestOfTask(sql, storedId))
                .filter(stored -> wanted == null && !task.open())
                .map(stored -> repeat(stored, submission))
                .orElseThrow(() -> new RefusedException(
                        wanted == null
                                ? Message.literal(ErrorText.say("settlements.task_no_open"))
                                : Message.of("refused.attempt_closed")));
    }

    /** Returns the ship with the task's lapsed attempt restored, if it has one and is still pending. */
    private Optional<ShipState> withLapsedAttempt(Task task, String storedId) {
        return database.read(sql -> LapsedAttemptTable.ofTask(sql, storedId))
                .filter(lapsed -> task.status() == TaskStatus.PENDING)
                .map(lapsed -> {
                    Setup<?> setup = issued(lapsed.attemptId());
                    return TaskAttempts.restoreAttempt(
                                    activeWatch.ship(),
                                    new Task.Attempt(lapsed.attemptId(), setup.seed(), setup.context(), false),
                                    lapsed.player())
                            .state();
                });
    }

    private StoredResult apply(ShipState ship, Submission submission, String storedId) {
        Task task = Tasks.known(ship, submission.taskId());
        Task.Attempt attempt = task.attempt().orElseThrow();
        String player = String.valueOf(task.claimedBy());
        if (!attempt.onAConsole() || !player.equals(requireNonNullElse(submission.sender(), player))) {
            throw new RefusedException(
                    Message.of("refused.task_taken", task.plan().title(), player));
        } else if (!attempt.id().equals(requireNonNullElse(submission.attemptId(), attempt.id()))) {
            throw new RefusedException(Message.of("refused.attempt_closed"));
        }
        ResultTables.Finished finished;
        try {
            finished = check(attempt.id(), submission.evidence());
        } catch (PluginFault fault) {
            // Sending it again would fail again, so the task is freed.
            activeWatch.ship().taskOfAttempt(attempt.id()).ifPresent(held -> activeWatch.release(attempt.id()));
            throw new RefusedException(
                    Message.literal(ErrorText.say("settlements.task_open_again", fault.getMessage())));
        }
        Transition settled = TaskAttempts.settle(ship, attempt.id(), finished.result());
        activeWatch.commit(settled, sql -> {
            ResultTables.insertForTask(sql, finished, storedId, player, settled.events());
            LapsedAttemptTable.forget(sql, storedId);
        });
        return database.read(sql -> ResultTables.ofAttempt(sql, attempt.id())).orElseThrow();
    }

    private ResultTables.Finished check(String attemptId, Submission.Evidence evidence) {
        Setup<?> issued = issued(attemptId);
        if (evidence instanceof Submission.Reported reported) {
            int limit = issued.context().timeLimit();
            if (limit > 0) {
                RefusedException.unlessWithin(
                        Message.literal("time_taken"),
                        ShipTime.exactSeconds(reported.result().timeTakenMillis()),
                        0,
                        limit);
            }
            return new ResultTables.Finished(attemptId, issued, reported.result(), null);
        }
        RecordedMatch<?, ?, ?> replayed = sent(evidence).replayedOn(issued);
        MiniGameResult result = requireNonNull(replayed.recording().ending()).toContract();
        return new ResultTables.Finished(
                attemptId, issued, result, RecordingWriter.write(replayed.game(), replayed.recording()));
    }

    private StoredResult repeat(StoredResult stored, Submission submission) {
        boolean same = String.valueOf(stored.taskId()).endsWith(WatchTable.storedId("", submission.taskId()))
                && (submission.sender() == null || submission.sender().equals(stored.playedBy()))
                && sameResult(stored, submission.evidence());
        if (!same) {
            throw new RefusedException(Message.literal(ErrorText.say("settlements.attempt_already_another")));
        }
        return stored;
    }

    private boolean sameResult(StoredResult stored, Submission.Evidence evidence) {
        if (evidence instanceof Submission.Reported reported) {
            return reported.result().equals(stored.result());
        }
        SentRecording sent = sent(evidence);
        return database.read(sql -> ResultTables.recording(sql, stored.id()))
                .map(kept -> RecordingReader.setupOf(kept, SentRecording.source(), games))
                .filter(board -> board.equals(sent.setup()))
                .map(board -> requireNonNull(sent.replayedOn(board).recording().ending())
                        .toContract())
                .filter(stored.result()::equals)
                .isPresent();
    }

    private SentRecording sent(Submission.Evidence evidence) {
        return new SentRecording(((Submission.Recorded) evidence).text(), games);
    }

    private Setup<?> issued(String attemptId) {
        return database.read(sql -> JournalTable.setup(sql, attemptId, games));
    }
}
