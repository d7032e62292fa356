package dogwatch.app.http.client;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.host.DaemonThreads;
import dogwatch.app.http.wire.ApiError;
import java.io.IOException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Makes a console's requests on one thread, so that commands reach the ship in the order in which they were given. */
final class RequestQueue {
    private static final int QUEUE_LENGTH = 256;

    @FunctionalInterface
    interface Request<T> {
        T make() throws IOException;
    }

    private final ShipMirror mirror;
    private final ExecutorService sender = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE_LENGTH), DaemonThreads.named("commands"));

    RequestQueue(ShipMirror mirror) {
        this.mirror = mirror;
    }

    /** Queues a request that fails if the link is down, so that a stale command is not applied much later. */
    <T> CompletableFuture<T> whileLinked(Request<T> request) {
        return ask(() -> {
            mirror.present();
            return request.make();
        });
    }

    /**
     * Queues a request. It fails with a {@link RefusedException} if the ship refused it, or with a {@link UserError} if
     * the ship made no decision.
     */
    <T> CompletableFuture<T> ask(Request<T> request) {
        try {
            return CompletableFuture.supplyAsync(() -> answer(request), sender);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(new UserError(ErrorText.say("remote_berth.ship_cannot_reached"), e));
        }
    }

    private static <T> T answer(Request<T> request) {
        try {
            return request.make();
        } catch (ApiError error) {
            boolean undecided = error.status() >= ApiError.TOO_MANY || error.status() == ApiError.UNAUTHORIZED;
            throw undecided ? new UserError(String.valueOf(error.getMessage()), error) : error.asRefusal();
        } catch (IOException e) {
            throw new UserError(ErrorText.say("remote_berth.ship_cannot_reached"), e);
        }
    }

    /** Stops accepting requests. Those already queued are still sent. */
    void close() {
        sender.shutdown();
    }
}
