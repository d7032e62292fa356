package dogwatch.stations.words;

import dogwatch.sim.scenario.Phrasebook;
import dogwatch.styles.text.Texts;
import java.util.Set;

/** The ship's own vocabulary. It needs no window, so a host uses it too. */
public final class Words {
    private static final Texts TEXTS = over(Texts.shared());

    /** What the rules speak with. */
    public static final Phrasebook BOOK = TEXTS::get;

    private Words() {}

    public static Texts over(Texts shared) {
        return shared.withBundleOf(Words.class);
    }

    /** The keys that the rules have asked for in vain. */
    public static Set<String> missingKeys() {
        return TEXTS.missingKeys();
    }

    public static String say(String key, Object... args) {
        return TEXTS.get(key, args);
    }
}
