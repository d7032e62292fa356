package dogwatch.app.format;

import dogwatch.styles.text.Texts;
import org.jspecify.annotations.Nullable;

/** The words for what goes wrong with files, data, plug-ins and the network. They need no window. */
public final class Errors {
    private static final Texts TEXTS = Texts.shared()
            .withBundleOf(Errors.class)
            .withBundleOf(Errors.class, "network")
            .withBundleOf(Errors.class, "storage");

    private Errors() {}

    public static String say(String key, @Nullable Object... args) {
        return TEXTS.get(key, args);
    }

    /** For what is handed over in English: a cause from the rules, which know no bundle, or the name of a kind of thing. */
    static String restate(String english) {
        return TEXTS.stored(english);
    }
}
