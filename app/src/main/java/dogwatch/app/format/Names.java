package dogwatch.app.format;

import dogwatch.sim.contract.Keys;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Matches what a person typed to a list of right names. */
public final class Names {
    private static final int MOST_LISTED = 12;
    private static final int LONGEST_COMPARED = 64;

    private Names() {}

    /** Ignores letter case and the separators between words, so {@code minigameId} finds {@code minigame_id}. */
    public static Optional<String> match(String typed, Collection<String> known) {
        return known.stream()
                .filter(typed::equals)
                .findFirst()
                .or(() -> known.stream()
                        .filter(name -> bare(name).equals(bare(typed)))
                        .findFirst());
    }

    /** As in "unknown game 'wire'; did you mean 'wire_reroute'?". */
    public static String unknown(String what, String typed, Collection<String> known) {
        String shown = shortened(typed);
        String guess = nearest(shown, known)
                .map(nearest -> Errors.say("names.did_you_mean", nearest))
                .orElse(Errors.say("names.none_defined"));
        boolean listed = known.size() > 1 && known.size() <= MOST_LISTED;
        return Errors.say(
                "names.unknown",
                Errors.restate(what),
                shown,
                guess,
                listed ? " " + Errors.say("names.choices_are", String.join(", ", known)) : "");
    }

    static String shortened(String typed) {
        return typed.length() > LONGEST_COMPARED ? typed.substring(0, LONGEST_COMPARED) + "..." : typed;
    }

    static Optional<String> nearest(String typed, Collection<String> known) {
        String start = bare(typed.substring(0, Math.min(typed.length(), LONGEST_COMPARED)));
        return known.stream().min(Comparator.comparingInt(name -> distance(start, bare(name))));
    }

    /** The start of a name is as near as a name can be. */
    private static int distance(String typed, String name) {
        return name.startsWith(typed)
                ? 0
                : LevenshteinDistance.getDefaultInstance().apply(typed, name);
    }

    static String bare(String name) {
        return Keys.normalise(Normalizer.normalize(name, Normalizer.Form.NFKC)).replace("_", "");
    }
}
