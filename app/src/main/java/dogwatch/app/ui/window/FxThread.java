package dogwatch.app.ui.window;

import com.sun.glass.ui.Application;
import dogwatch.app.format.UserError;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Starts JavaFX, and lets a thread that may block run things on it. */
public final class FxThread {
    private static final String WINDOW_CLASS = "dogwatch";
    private static final long PATIENCE_SECONDS = 60;
    private static final long POLL_NANOS = 1_000_000;

    private FxThread() {}

    public static void start() {
        Platform.setImplicitExit(false);
        try {
            // Docks match a window to its menu entry by this name. JavaFX has no public API to set it.
            Platform.startup(() -> Application.GetApplication().setName(WINDOW_CLASS));
        } catch (UnsupportedOperationException e) {
            throw new UserError(
                    "Cannot open a window: " + e.getMessage()
                            + ". Check that DISPLAY names a running display and that GTK 3 is installed.",
                    e);
        }
    }

    /** Starts JavaFX drawing to memory, so that it needs no display. */
    public static void startHeadless(int width, int height) {
        System.setProperty("glass.platform", "Monocle");
        System.setProperty("monocle.platform", "Headless");
        System.setProperty("prism.order", "sw");
        System.setProperty("headless.geometry", width + "x" + height + "-32");
        start();
    }

    public static <T> T call(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    public static void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    /** Blocks until the condition, which is checked on the FX thread, holds. */
    public static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!call(condition::getAsBoolean)) {
            if (System.nanoTime() > deadline) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            LockSupport.parkNanos(POLL_NANOS);
        }
    }
}
