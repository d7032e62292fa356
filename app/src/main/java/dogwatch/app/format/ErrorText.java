package dogwatch.app.format;

import dogwatch.sim.contract.Message;
import dogwatch.styles.text.Texts;
import org.jspecify.annotations.Nullable;

/** The words for what goes wrong with files, data, plug-ins and the network. They need no window. */
public final class ErrorText {
    private static final Texts TEXTS = Texts.shared()
            .withBundleOf(ErrorText.class)
            .withBundleOf(ErrorText.class, "network")
            .withBundleOf(ErrorText.class, "storage");

    private ErrorText() {}

    public static String say(String key, @Nullable Object... args) {
        return TEXTS.get(key, args);
    }

    public static String say(Message message) {
        return TEXTS.get(message);
    }

    /** What to tell a person about a failure. */
    public static String describe(Throwable failure) {
        return TEXTS.describe(failure);
    }

    /** The word for a kind of thing, such as a room. A field's own name has none, and stands as it is. */
    public static String kind(String key) {
        return TEXTS.find("kind." + key).orElse(key);
    }
}
