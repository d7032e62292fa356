package dogwatch.styles.text;

import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A pseudo-locale for testing layouts, chosen by the locale en-XA. It makes English words a third longer and marks
 * them, so that text which is cut off or comes from no bundle stands out.
 */
public final class PseudoLocale {
    public static final Locale LOCALE = Locale.forLanguageTag("en-XA");
    public static final String MARK = "é";

    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
    private static final double GROWTH = 1 / 3.0;

    private PseudoLocale() {}

    static boolean chosen() {
        return Locale.getDefault().equals(LOCALE);
    }

    static String of(String words) {
        return WORD.matcher(words)
                .replaceAll(word ->
                        word.group() + MARK.repeat((int) Math.round(word.group().length() * GROWTH)));
    }
}
