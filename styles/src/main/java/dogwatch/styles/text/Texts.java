package dogwatch.styles.text;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words on screen. Each package keeps its own in a {@code text.properties}, laid over the shared ones. */
public final class Texts {
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\d)(?::([^|}]*)\\|([^}]*))?}");
    private static final int SINGULAR = 2;
    private static final int PLURAL = 3;

    private final List<ResourceBundle> bundles;
    private final Set<String> missing;

    private Texts(List<ResourceBundle> bundles, Set<String> missing) {
        this.bundles = bundles;
        this.missing = missing;
    }

    public static Texts shared() {
        return new Texts(
                List.of(
                        ResourceBundle.getBundle("dogwatch.styles.text"),
                        ResourceBundle.getBundle("dogwatch.styles.ship")),
                ConcurrentHashMap.newKeySet());
    }

    public Texts withBundleOf(Class<?> owner) {
        return withBundleOf(owner, "text");
    }

    /** Adds the bundle of that name from the owner's package. */
    public Texts withBundleOf(Class<?> owner, String name) {
        ResourceBundle own = ResourceBundle.getBundle(
                owner.getPackageName() + "." + name, Locale.getDefault(), owner.getClassLoader());
        return new Texts(Stream.concat(Stream.of(own), bundles.stream()).toList(), missing);
    }

    /**
     * {@code {0}} stands for an argument, and {@code {0:credit|credits}} for the word that suits it. A missing key shows as
     * itself, so that one forgotten line cannot end a match.
     */
    public String get(String key, @Nullable Object... args) {
        Optional<String> pattern = find(key);
        if (pattern.isEmpty()) {
            missing.add(key);
        }
        // Not MessageFormat, which swallows apostrophes and groups the digits of a seed.
        return ARGUMENT.matcher(pattern.orElse(key)).replaceAll(slot -> {
            int index = Integer.parseInt(slot.group(1));
            return Matcher.quoteReplacement(index < args.length ? filled(slot, wordsFor(args[index])) : slot.group());
        });
    }

    private String wordsFor(@Nullable Object argument) {
        return argument instanceof Message message ? get(message) : String.valueOf(argument);
    }

    private static String filled(MatchResult slot, String value) {
        if (slot.group(SINGULAR) == null) {
            return value;
        }
        return slot.group(value.equals("1") ? SINGULAR : PLURAL);
    }

    public String get(Message message) {
        return message.isLiteral()
                ? message.toString()
                : get(message.key(), message.arguments().toArray());
    }

    /** What to tell a player about a failure. */
    public String describe(Throwable failure) {
        return failure instanceof RefusedException refusal ? get(refusal.why()) : String.valueOf(failure.getMessage());
    }

    /** The name of a constant, kept under {@code prefix.constant}. */
    public String name(String prefix, Enum<?> constant) {
        return get(prefix + "." + Keys.of(constant));
    }

    public Optional<String> find(String key) {
        return bundles.stream()
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .map(bundle -> bundle.getString(key))
                .map(words -> PseudoLocale.chosen() ? PseudoLocale.of(words) : words);
    }

    /** Keys that were asked for and not found, through this object or any related one. */
    public Set<String> missingKeys() {
        return Set.copyOf(missing);
    }

    /** As in 1:05. */
    public static String clock(long seconds) {
        return ShipTime.clock(seconds);
    }

    /** With at most one decimal, as in 4.5 or 6. */
    public static String decimal(double value) {
        return new DecimalFormat("0.#", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    /** A share from 0 to 1 as a whole percentage, without the sign. */
    public static long percent(double share) {
        return Math.round(share * 100);
    }
}
