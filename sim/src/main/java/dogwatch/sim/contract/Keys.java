package dogwatch.sim.contract;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The lower-case spelling that enum constants have in files, tables and on the command line. */
public final class Keys {
    private Keys() {}

    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> List<String> all(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(Keys::of).toList();
    }

    /** Folds letter case and reads a space or a hyphen as an underscore. */
    public static String normalise(String typed) {
        return typed.strip().toLowerCase(Locale.ROOT).replace(' ', '_').replace('-', '_');
    }

    public static <E extends Enum<E>> Optional<E> parse(Class<E> type, String typed) {
        String key = normalise(typed);
        return Arrays.stream(type.getEnumConstants())
                .filter(constant -> of(constant).equals(key))
                .findFirst();
    }

    /** Returns a constant's index in its enum. Saved data can depend on it, so constants are never reordered. */
    @SuppressWarnings("EnumOrdinal")
    public static int position(Enum<?> constant) {
        return constant.ordinal();
    }
}
