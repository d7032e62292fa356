package dogwatch.app.format;

import dogwatch.sim.contract.Keys;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Matches what a person typed against a list of valid names. */
public final class NameMatcher {
    private static final int MOST_LISTED = 40;
    private static final int MOST_LISTED_WITH_A_SUGGESTION = 12;
    private static final int SHORTEST_COMPARED = 3;
    private static final int SHORTEST_WITH_TWO_SLIPS = 6;
    private static final int LONGEST_COMPARED = 64;

    private NameMatcher() {}

    /** Finds the name, ignoring case and word separators, so {@code minigameId} matches {@code minigame_id}. */
    public static Optional<String> match(String typed, Collection<String> known) {
        return known.stream()
                .filter(typed::equals)
                .findFirst()
                .or(() -> known.stream()
                        .filter(name -> bare(name).equals(bare(typed)))
                        .findFirst());
    }

    /** Returns the error for an unknown name. It suggests a name for a clear typo, or else lists the valid ones. */
    public static String unknown(String what, String typed, Collection<String> known) {
        String start = ErrorText.say("names.unknown", ErrorText.kind(what), shortened(typed));
        if (known.isEmpty()) {
            return ErrorText.say("names.none_defined", start);
        }
        Optional<String> meant = suggestion(typed, known);
        if (meant.isEmpty()) {
            return start + ". " + choices(known);
        }
        String question = ErrorText.say("names.did_you_mean", start, meant.get());
        return known.size() > 1 && known.size() <= MOST_LISTED_WITH_A_SUGGESTION
                ? question + " " + choices(known)
                : question;
    }

    private static String choices(Collection<String> known) {
        String listed = known.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
        if (known.size() > MOST_LISTED) {
            return ErrorText.say("names.choices_and_more", listed, known.size() - MOST_LISTED);
        }
        return ErrorText.say(known.size() == 1 ? "names.only_choice" : "names.choices_are", listed);
    }

    static String shortened(String typed) {
        return typed.length() > LONGEST_COMPARED ? typed.substring(0, LONGEST_COMPARED) + "..." : typed;
    }

    /** Returns the name that the text is a typo for, or empty if there is none or two are equally likely. */
    public static Optional<String> suggestion(String typed, Collection<String> known) {
        String text = bare(shortened(typed));
        if (text.length() < SHORTEST_COMPARED) {
            return Optional.empty();
        }
        return Stream.<BiPredicate<String, String>>of(
                        NameMatcher::oneSlip, NameMatcher::unfinished, NameMatcher::twoSlips)
                .map(slip -> known.stream()
                        .filter(name -> slip.test(text, bare(name)))
                        .toList())
                .filter(names -> !names.isEmpty())
                .findFirst()
                .filter(names -> names.size() == 1)
                .map(names -> names.get(0));
    }

    /** Returns whether one letter is wrong, missing or extra, or two adjacent letters are swapped. */
    private static boolean oneSlip(String typed, String name) {
        if (withinEdits(1, typed, name)) {
            return true;
        }
        int first = StringUtils.indexOfDifference(typed, name);
        return typed.length() == name.length()
                && typed.charAt(first) == name.charAt(first + 1)
                && typed.charAt(first + 1) == name.charAt(first)
                && typed.endsWith(name.substring(first + 2));
    }

    private static boolean unfinished(String typed, String name) {
        return name.startsWith(typed);
    }

    /** Allows two typos, but not at the start, where two letters can make another word ("unlocked", "online"). */
    private static boolean twoSlips(String typed, String name) {
        return name.length() >= SHORTEST_WITH_TWO_SLIPS
                && name.startsWith(typed.substring(0, SHORTEST_COMPARED))
                && withinEdits(2, typed, name);
    }

    private static boolean withinEdits(int most, String typed, String name) {
        return new LevenshteinDistance(most).apply(typed, name) >= 0;
    }

    /**
     * Normalises a name for comparison. A dotless i counts as an i, because early releases wrote it in settings on
     * Turkish machines.
     */
    static String bare(String name) {
        return Keys.normalise(Normalizer.normalize(name, Normalizer.Form.NFKC))
                .replace("_", "")
                .replace('\u0131', 'i');
    }
}
