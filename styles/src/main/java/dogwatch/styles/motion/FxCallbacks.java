package dogwatch.styles.motion;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Delivers a future's result on the FX thread, which must never block to wait for one. */
public final class FxCallbacks {
    private FxCallbacks() {}

    @SuppressWarnings("FutureReturnValueIgnored") // both outcomes are handled on the FX thread
    public static <T> void onFx(CompletableFuture<T> answer, Consumer<T> done, Consumer<Throwable> failed) {
        answer.whenComplete((value, failure) -> Platform.runLater(() -> {
            if (failure == null) {
                done.accept(value);
            } else {
                failed.accept(failure instanceof CompletionException ? requireNonNull(failure.getCause()) : failure);
            }
        }));
    }
}
