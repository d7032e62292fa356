package dogwatch.app.host;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.sim.contract.Station;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The one rule for a player's name, which applies wherever a name comes in. */
public final class PlayerNames {
    public static final int LONGEST = 24;

    /** Persian and the Indic scripts are spelt with these two joiners, and so are some emoji. */
    private static final String JOINERS = "\\u200C\\u200D";

    /** These pick one form of the character before them, as some Japanese and Mongolian names need. */
    private static final String SELECTORS = "\\u180B-\\u180F\\uFE00-\\uFE0F\\x{E0100}-\\x{E01EF}";

    /** Unicode's default ignorable characters, the other format characters, and the blank Braille cell. */
    private static final String INVISIBLE = "\\p{Cf}\\u034F\\u115F\\u1160\\u17B4\\u17B5\\u2065\\u2800\\u3164\\uFFA0"
            + "\\uFFF0-\\uFFF8\\x{E0000}-\\x{E0FFF}" + SELECTORS;

    private static final Pattern NEVER_NEEDED =
            Pattern.compile("[[" + INVISIBLE + "]&&[^" + JOINERS + SELECTORS + "]]");
    private static final Pattern NOT_NEEDED_THERE = Pattern.compile(
            "(?<=^|[\\p{ASCII}\\p{Z}\\p{IsLatin}\\p{IsGreek}\\p{IsCyrillic}])[" + JOINERS + SELECTORS + "]+");
    private static final Pattern NOT_COMPARED = Pattern.compile("[\\p{Z}" + INVISIBLE + "]");
    private static final Pattern SPACES = Pattern.compile("\\p{Z}+");
    private static final Pattern CONTROLS = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");
    private static final Pattern VISIBLE = Pattern.compile("[^\\p{M}\\p{Z}" + INVISIBLE + "]");

    /** Names are compared in each letter case separately. Otherwise "Ian" would match "Lan", as "I" looks like "l". */
    private static final List<UnaryOperator<String>> CASES = List.of(
            UnaryOperator.identity(), name -> name.toLowerCase(Locale.ROOT), name -> name.toUpperCase(Locale.ROOT));

    private PlayerNames() {}

    /** Returns the name as it is stored and shown, or throws a {@link UserError} that says why it is not allowed. */
    public static String clean(String typed) {
        String name = normalise(typed.strip());
        if (!VISIBLE.matcher(name).find()
                || name.codePointCount(0, name.length()) > LONGEST
                || CONTROLS.matcher(typed.strip()).find()) {
            throw new UserError(ErrorText.say("player_names.name_needs_from", LONGEST));
        }
        Optional<String> crewMember = crewMemberLike(name);
        if (crewMember.isPresent()) {
            throw new UserError(ErrorText.say("player_names.ai_crew", crewMember.get()));
        }
        return name;
    }

    /**
     * Returns the nearest allowed name to one that the player did not just type, such as a stored name or a login.
     * It is empty if nothing visible is left.
     */
    public static Optional<String> repair(String stored) {
        String whole = normalise(CONTROLS.matcher(stored).replaceAll(" "));
        String name = whole.substring(
                        0, whole.offsetByCodePoints(0, Math.min(LONGEST, whole.codePointCount(0, whole.length()))))
                .strip();
        return Optional.of(crewMemberLike(name).map(taken -> taken + " 2").orElse(name))
                .filter(repaired -> VISIBLE.matcher(repaired).find());
    }

    /** Whether two names differ only in case, spacing, invisible characters or letters that look the same. */
    public static boolean alike(String one, String other) {
        return CASES.stream().anyMatch(inCase -> appearance(one, inCase).equals(appearance(other, inCase)));
    }

    private static Optional<String> crewMemberLike(String name) {
        return Stream.of(Station.values())
                .map(Station::crewName)
                .filter(member -> alike(member, name))
                .findFirst();
    }

    private static String normalise(String typed) {
        String visible = NOT_NEEDED_THERE
                .matcher(NEVER_NEEDED.matcher(typed).replaceAll(""))
                .replaceAll("");
        return Normalizer.normalize(SPACES.matcher(visible).replaceAll(" ").strip(), Normalizer.Form.NFC);
    }

    private static String appearance(String name, UnaryOperator<String> inCase) {
        // Normalising would turn the Greek lunate sigma, which looks like a C, into the usual sigma.
        String plain = Normalizer.normalize(name.replace('\u03F9', 'C').replace('\u03F2', 'c'), Normalizer.Form.NFKD);
        return LookAlikeLetters.merge(inCase.apply(NOT_COMPARED.matcher(plain).replaceAll("")));
    }
}
