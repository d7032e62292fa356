package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Keys;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The flags that a file names. They are not declared, so each takes its spelling from where it first appears. */
final class FlagNames {
    private final Set<String> names = new LinkedHashSet<>();
    private final Set<String> set = new LinkedHashSet<>();
    private final Map<LenientJsonNode, String> reads = new LinkedHashMap<>();

    private final boolean sharedBetweenFiles;

    /** Flags that other files set and read too are all spelt one way: in lower case, with underscores. */
    FlagNames(List<String> known, boolean sharedBetweenFiles) {
        this.sharedBetweenFiles = sharedBetweenFiles;
        names.addAll(known);
    }

    /** Returns the name of a flag that an outcome sets. */
    String setAt(LenientJsonNode given) {
        String name = nameOf(given);
        set.add(name);
        return name;
    }

    /** Returns the name of a flag that a condition reads. */
    String readAt(LenientJsonNode given) {
        String name = nameOf(given);
        reads.put(given, name);
        return name;
    }

    private String nameOf(LenientJsonNode given) {
        String typed = given.words(ScenarioIds.LONGEST_NAME);
        if (names.size() >= ScenarioIds.MOST_ENTRIES && !names.contains(typed)) {
            given.reportError(ErrorText.say("cast.more_than_limit", "flags", ScenarioIds.MOST_ENTRIES));
            return typed;
        }
        String name = NameMatcher.match(typed, names).orElse(sharedBetweenFiles ? Keys.normalise(typed) : typed);
        names.add(name);
        return name;
    }

    List<String> all() {
        return List.copyOf(names);
    }

    Set<String> set() {
        return set;
    }

    /** Returns each place where a flag is read, with the flag's name. */
    Map<LenientJsonNode, String> reads() {
        return reads;
    }
}
