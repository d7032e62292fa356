package dogwatch;

import dogwatch.app.format.Errors;
import java.util.function.Consumer;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletionException;

/** Checks a refusal by the words that a player would read. */
public final class Refusals {
    private Refusals() {}

    public static Consumer<Throwable> saying(String words) {
        return thrown -> assertThat(Errors.describe(thrown instanceof CompletionException ? thrown.getCause() : thrown))
                .contains(words);
    }
}
