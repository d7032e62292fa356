package dogwatch.app.host;

import dogwatch.styles.files.Resources;
import java.util.HashMap;
import java.util.Map;

/** The characters of different scripts that a reader cannot tell apart, such as the Latin and the Cyrillic "a". */
final class LookAlikeLetters {
    private static final Map<Integer, Integer> FIRST_OF_GROUP = readGroups();

    private LookAlikeLetters() {}

    /** Replaces each character with the first of its group. */
    static String merge(String text) {
        StringBuilder merged = new StringBuilder();
        text.codePoints().forEach(letter -> merged.appendCodePoint(FIRST_OF_GROUP.getOrDefault(letter, letter)));
        return merged.toString();
    }

    private static Map<Integer, Integer> readGroups() {
        Map<Integer, Integer> firsts = new HashMap<>();
        Resources.read(LookAlikeLetters.class, "look-alike-letters.txt")
                .lines()
                .filter(line -> !line.startsWith("#"))
                .forEach(group -> group.replace(" ", "")
                        .codePoints()
                        .forEach(letter -> firsts.put(letter, group.codePointAt(0))));
        return Map.copyOf(firsts);
    }
}
