package dogwatch.app.http.client;

import static java.util.Objects.requireNonNull;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.Json;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordingWriter;
import dogwatch.app.host.OpenAttempt;
import dogwatch.app.host.ResultOutbox;
import dogwatch.app.http.wire.Replies;
import dogwatch.app.http.wire.Requests;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Recording;
import dogwatch.sim.ship.model.ShipEvent;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Sends results to the host. Each is saved on this console's disk first, and stays there until the host has accepted or
 * refused it.
 */
final class ResultSender {
    /** The delay before resending, so that a failing host is not retried on every update. */
    private static final long RESEND_SECONDS = 1;

    private final ApiClient api;
    private final RequestQueue requests;
    private final ResultOutbox outbox;
    private final String shipId;

    /** Whether the outbox may hold unsent results. It starts true, because an earlier run may have left some. */
    private final AtomicBoolean waiting = new AtomicBoolean(true);

    ResultSender(ApiClient api, RequestQueue requests, ResultOutbox outbox, String shipId) {
        this.api = api;
        this.requests = requests;
        this.outbox = outbox;
        this.shipId = shipId;
    }

    CompletableFuture<List<ShipEvent>> send(OpenAttempt attempt, Recording<?, ?> finished) {
        return CompletableFuture.supplyAsync(() -> new ResultOutbox.PendingResult(
                        attempt.id(),
                        attempt.task().id(),
                        RecordingWriter.write(attempt.soFar().game(), finished)))
                .thenCompose(letter -> outbox.keep(shipId, letter).handle((kept, notKept) -> letter))
                .thenCompose(this::deliver);
    }

    /** Resends any results that are still in the outbox. Call it whenever the host is heard from. */
    @SuppressWarnings("FutureReturnValueIgnored") // one that fails stays in the outbox, and is sent again
    void sendAnyKept() {
        if (waiting.getAndSet(false)) {
            CompletableFuture.supplyAsync(
                            () -> outbox.waitingFor(shipId).join(),
                            CompletableFuture.delayedExecutor(RESEND_SECONDS, TimeUnit.SECONDS))
                    .thenAccept(letters -> letters.forEach(this::deliver));
        }
    }

    private CompletableFuture<List<ShipEvent>> deliver(ResultOutbox.PendingResult letter) {
        String path = "/api/tasks/" + ApiClient.inPath(letter.taskId()) + "/complete-minigame";
        Requests.GameResult body =
                new Requests.GameResult(null, null, null, null, Json.treeOf(letter.recording()), letter.attemptId());
        return requests.whileLinked(() ->
                        api.read(api.post(path, body), Replies.GameRecord.class).events())
                .handle((events, failure) -> {
                    if (failure != null && !(failure.getCause() instanceof RefusedException)) {
                        waiting.set(true);
                        throw new UserError(ErrorText.say("remote_berth.ship_cannot_take"), failure);
                    }
                    outbox.drop(letter).join();
                    if (failure != null) {
                        throw (RefusedException) requireNonNull(failure.getCause());
                    }
                    return events;
                });
    }
}
