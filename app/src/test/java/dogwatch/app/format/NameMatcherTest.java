package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.AlphaChars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NameMatcherTest {
    private static final List<String> KNOWN = List.of(
            "engineering",
            "sensors",
            "succeeded",
            "offline",
            "active",
            "locked",
            "red",
            "ice-1",
            "ice-2",
            "wire_reroute");

    @ParameterizedTest
    @CsvSource({"sensor, sensors", "suceded, succeeded", "erd, red", "Wire, wire_reroute", "enginering, engineering"})
    void aTypingSlipGetsASuggestion(String typed, String meant) {
        assertThat(NameMatcher.unknown("key", typed, KNOWN)).contains("; did you mean '" + meant + "'?");
    }

    @ParameterizedTest
    @ValueSource(strings = {"command", "unsucceeded", "online", "inactive", "unlocked", "ice-3", "r", ""})
    void anotherWordGetsOnlyTheChoices(String typed) {
        assertThat(NameMatcher.unknown("key", typed, KNOWN))
                .isEqualTo("unknown key '" + typed + "'. The choices are " + String.join(", ", KNOWN) + ".");
    }

    @Test
    void aLongListOfChoicesIsCutShort() {
        List<String> known = IntStream.range(0, 45).mapToObj(n -> "job" + n).toList();
        assertThat(NameMatcher.unknown("task", "supper", known)).endsWith("job38, job39 and 5 more.");
    }

    @Property(seed = "1", tries = 300)
    void twoSwappedLettersAreAlwaysASlip(
            @ForAll @AlphaChars @StringLength(min = 3, max = 12) String name, @ForAll @IntRange(max = 10) int place) {
        int at = place % (name.length() - 1);
        String typed = name.substring(0, at) + name.charAt(at + 1) + name.charAt(at) + name.substring(at + 2);
        assertThat(NameMatcher.suggestion(typed, List.of(name))).contains(name);
    }
}
