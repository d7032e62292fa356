package dogwatch.app.host;

import dogwatch.app.store.Database;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A console's finished results, kept on its own disk until their host has replied to them. */
@Singleton
public final class ResultOutbox {
    /** One result, as the text of its recording. */
    public record PendingResult(String attemptId, String taskId, String recording) {}

    private final HostThread hostThread;
    private final Database database;

    @Inject
    ResultOutbox(HostThread hostThread, Database database) {
        this.hostThread = hostThread;
        this.database = database;
    }

    public CompletableFuture<Void> keep(String shipId, PendingResult letter) {
        return hostThread.run(() -> database.write(sql -> sql.execute(
                "MERGE INTO outbox (attempt_id, ship_id, task_id, recording) KEY (attempt_id) VALUES (?, ?, ?, ?)",
                letter.attemptId(),
                shipId,
                letter.taskId(),
                letter.recording())));
    }

    public CompletableFuture<List<PendingResult>> waitingFor(String shipId) {
        return hostThread.ask(() -> database.read(
                sql -> sql.select("SELECT attempt_id, task_id, recording FROM outbox WHERE ship_id = ?", shipId)
                        .map((row, context) -> new PendingResult(
                                row.getString("attempt_id"), row.getString("task_id"), row.getString("recording")))
                        .list()));
    }

    public CompletableFuture<Void> drop(PendingResult letter) {
        return hostThread.run(() ->
                database.write(sql -> sql.execute("DELETE FROM outbox WHERE attempt_id = ?", letter.attemptId())));
    }
}
