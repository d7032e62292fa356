package dogwatch.app.gamepad;

import dogwatch.app.host.DaemonThreads;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Polls the gamepads on its own thread and reports each change. It stops polling if the port fails. */
public final class PadWatcher implements AutoCloseable {
    private static final long BUSY_MILLIS = 8;
    /** The polling interval while no gamepad is plugged in. */
    private static final long IDLE_MILLIS = 250;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("gamepads"));
    private final Consumer<List<PadState>> changed;
    private final Consumer<Throwable> failed;

    /** Creates a watcher. Both callbacks run on the watcher's thread. */
    public PadWatcher(Consumer<List<PadState>> changed, Consumer<Throwable> failed) {
        this.changed = changed;
        this.failed = failed;
    }

    public void watch(Supplier<PadPort> opening) {
        later(0, () -> poll(opening.get(), List.of()));
    }

    private void poll(PadPort port, List<PadState> before) {
        List<PadState> now = port.poll();
        if (!now.equals(before)) {
            changed.accept(now);
        }
        later(now.isEmpty() ? IDLE_MILLIS : BUSY_MILLIS, () -> poll(port, now));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // the work reports its own failure
    private synchronized void later(long millis, Runnable work) {
        if (!thread.isShutdown()) {
            thread.schedule(() -> guarded(work), millis, TimeUnit.MILLISECONDS);
        }
    }

    private void guarded(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | LinkageError e) {
            failed.accept(e);
        }
    }

    @Override
    public synchronized void close() {
        thread.shutdownNow();
    }
}
