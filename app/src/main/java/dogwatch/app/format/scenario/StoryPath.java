package dogwatch.app.format.scenario;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What is true of every way to some point of a story.
 *
 * @param earliest the time before which it cannot be reached, in milliseconds
 * @param answers for each decision that it depends on, the options that can lead to it
 */
record StoryPath(long earliest, Map<String, Set<String>> answers) {
    static final StoryPath START = new StoryPath(0, Map.of());

    static StoryPath answering(String decisionId, String option) {
        return new StoryPath(0, Map.of(decisionId, Set.of(option)));
    }

    StoryPath noEarlierThan(long millis) {
        return new StoryPath(Math.max(earliest, millis), answers);
    }

    /** Returns the path to a point that either of the two leads to. */
    StoryPath or(StoryPath other) {
        Map<String, Set<String>> shared = new HashMap<>();
        answers.forEach((decision, options) -> {
            Set<String> others = other.answers.get(decision);
            if (others != null) {
                shared.put(
                        decision,
                        Stream.concat(options.stream(), others.stream()).collect(Collectors.toSet()));
            }
        });
        return new StoryPath(Math.min(earliest, other.earliest), shared);
    }

    /** Returns the path to a point that needs both. It is impossible if they need different answers to one decision. */
    StoryPath and(StoryPath other) {
        Map<String, Set<String>> all = new HashMap<>(answers);
        other.answers.forEach((decision, options) -> all.merge(
                decision,
                options,
                (one, two) -> one.stream().filter(two::contains).collect(Collectors.toSet())));
        return new StoryPath(Math.max(earliest, other.earliest), all);
    }

    /** Returns a decision that would have to be answered in two ways, if there is one. */
    Optional<String> clash() {
        return answers.entrySet().stream()
                .filter(entry -> entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst();
    }
}
