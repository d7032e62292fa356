package dogwatch.app.host;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The one thread that owns the ship and the database, fed by a bounded queue. */
@Singleton
public final class HostThread implements AutoCloseable {
    private static final int QUEUE_LENGTH = 1024;
    private static final int PATIENCE_SECONDS = 10;

    private final ThreadPoolExecutor thread = new ThreadPoolExecutor(
            1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(QUEUE_LENGTH), DaemonThreads.named("host"));

    private final List<Runnable> lastWork = new CopyOnWriteArrayList<>();

    /** Queues the work and returns its future result. It never blocks, and is refused if the queue is full. */
    public <T> CompletableFuture<T> ask(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, thread);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(new RefusedException(Message.of("refused.busy")));
        }
    }

    public CompletableFuture<Void> run(Runnable work) {
        return ask(() -> {
            work.run();
            return null;
        });
    }

    /** Queues the work after the delay. */
    void runLater(Duration delay, Runnable work) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> {
                    try {
                        thread.execute(work);
                    } catch (RejectedExecutionException busyOrClosed) {
                        if (!thread.isShutdown()) {
                            runLater(delay, work);
                        }
                    }
                });
    }

    /** Registers work to run on closing, after everything in the queue. */
    void runLast(Runnable work) {
        lastWork.add(work);
    }

    /** Finishes what is queued. The thread is never interrupted, which would close H2's file under it. */
    @Override
    public void close() {
        thread.shutdown();
        try {
            if (thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS)) {
                lastWork.forEach(Runnable::run);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
