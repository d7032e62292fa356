package dogwatch.app.format;

import dogwatch.sim.contract.Message;
import dogwatch.styles.text.Texts;
import org.jspecify.annotations.Nullable;

/** Looks up error messages about files, data, plug-ins and the network. It needs no window. */
public final class ErrorText {
    private static final Texts TEXTS = Texts.shared()
            .withBundleOf(ErrorText.class)
            .withBundleOf(ErrorText.class, "lights")
            .withBundleOf(ErrorText.class, "network")
            .withBundleOf(ErrorText.class, "storage");

    private ErrorText() {}

    public static String say(String key, @Nullable Object... args) {
        return TEXTS.get(key, args);
    }

    public static String say(Message message) {
        return TEXTS.get(message);
    }

    /** Returns the message to show the user for a failure. */
    public static String describe(Throwable failure) {
        return TEXTS.describe(failure);
    }

    /** Returns the display name of a kind of thing, such as a room, or the key itself if it has none. */
    public static String kind(String key) {
        return TEXTS.find("kind." + key).orElse(key);
    }
}
