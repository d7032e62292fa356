package dogwatch;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.ErrorText;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** Checks a refusal by the words that a player would read. */
public final class Refusals {
    private Refusals() {}

    public static Consumer<Throwable> saying(String words) {
        return thrown -> assertThat(
                        ErrorText.describe(thrown instanceof CompletionException ? thrown.getCause() : thrown))
                .contains(words);
    }
}
