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

/** Looks up the text shown on screen. Each package has a {@code text.properties} that overrides the shared ones. */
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
                        ResourceBundle.getBundle("dogwatch.styles.ship"),
                        ResourceBundle.getBundle("dogwatch.styles.routine"),
                        ResourceBundle.getBundle("dogwatch.styles.calls"),
                        ResourceBundle.getBundle("dogwatch.styles.controls"),
                        ResourceBundle.getBundle("dogwatch.styles.hands"),
                        ResourceBundle.getBundle("dogwatch.styles.refits"),
                        ResourceBundle.getBundle("dogwatch.styles.campaign"),
                        ResourceBundle.getBundle("dogwatch.styles.remarks")),
                ConcurrentHashMap.newKeySet());
    }

    public Texts withBundleOf(Class<?> owner) {
        return withBundleOf(owner, "text");
    }

    /** Adds the bundle of that name from the owner's package. */
    public Texts withBundleOf(Class<?> owner, String name) {
        ResourceBundle own = ResourceBundle.getBundle(
                owner.getPackageName() + "." + name, Locale.getDefault(), owner.getClassLoader());
        return with(own);
    }

    /** Adds a package's bundle by the package's name, for code that must not load that package's classes. */
    public Texts withBundleIn(String packageName) {
        return with(ResourceBundle.getBundle(packageName + ".text"));
    }

    private Texts with(ResourceBundle first) {
        return new Texts(Stream.concat(Stream.of(first), bundles.stream()).toList(), missing);
    }

    /**
     * Returns a key's text. In it, {@code {0}} stands for an argument, and {@code {0:credit|credits}} for the singular
     * or plural to match. A missing key is returned as it is, so that it cannot crash a match.
     */
    public String get(String key, @Nullable Object... args) {
        Optional<String> pattern = find(key);
        if (pattern.isEmpty()) {
            missing.add(key);
        }
        // MessageFormat is avoided because it drops apostrophes and groups the digits of a seed.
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

    /** Returns the message to show a player for a failure. */
    public String describe(Throwable failure) {
        return failure instanceof RefusedException refusal ? get(refusal.why()) : String.valueOf(failure.getMessage());
    }

    /** Returns the name of an enum constant, stored under the key {@code prefix.constant}. */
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

    /** Returns the keys that were not found, by this object or any related one. */
    public Set<String> missingKeys() {
        return Set.copyOf(missing);
    }

    /** Formats seconds as a clock time, such as 1:05. */
    public static String clock(long seconds) {
        return ShipTime.clock(seconds);
    }

    /** Formats a number with at most one decimal place, such as 4.5 or 6. */
    public static String decimal(double value) {
        return new DecimalFormat("0.#", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(value);
    }

    /** Converts a share from 0 to 1 to a whole percentage. */
    public static long percent(double share) {
        return Math.round(share * 100);
    }
}
