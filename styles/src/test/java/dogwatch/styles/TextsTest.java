package dogwatch.styles;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TextsTest {
    @Test
    void aUsersTextStaysText() {
        assertThat(Texts.shared().get("with_key", "it's $1 {1} \\", 1234567)).isEqualTo("it's $1 {1} \\ (1234567)");
    }

    @Test
    void aMissingKeyShowsAsItselfAndIsNoted() {
        Texts texts = Texts.shared();
        assertThat(texts.get("no.such.key")).isEqualTo("no.such.key");
        assertThat(texts.missingKeys()).containsExactly("no.such.key");
    }

    @Test
    void aWordFollowsItsNumber() {
        assertThat(Stream.of(0, 1, 11).map(count -> Texts.shared().get("{0} {0:credit|credits}", count)))
                .containsExactly("0 credits", "1 credit", "11 credits");
    }

    @Test
    void everyRoutineCallCanBePutInAnEmergency() {
        Set<String> keys = ResourceBundle.getBundle("dogwatch.styles.calls").keySet();
        List<String> calls = keys.stream()
                .filter(key -> key.matches("call\\.\\w+\\.from"))
                .map(key -> key.replace(".from", ".urgent"))
                .toList();

        assertThat(calls)
                .hasSize(30)
                .allSatisfy(
                        call -> assertThat(keys).contains(call, call + ".first", call + ".second", call + ".third"));
    }
}
