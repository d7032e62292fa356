package dogwatch.fx.games.restart;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.games.restart.ControlName;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RestartNamesTest {
    @Test
    void theWordsAreShortAndNoTwoBeginAlike() {
        Texts texts = Texts.shared().withBundleOf(RestartScreen.class);
        for (String list : List.of("restart.first.", "restart.second.")) {
            List<String> words = IntStream.range(0, ControlName.WORDS)
                    .mapToObj(index -> texts.find(list + index).orElseThrow())
                    .toList();

            assertThat(words).allMatch(word -> word.matches("[A-Z][a-z]{3,8}"));
            assertThat(words).extracting(word -> word.substring(0, 3)).doesNotHaveDuplicates();
            assertThat(texts.find(list + ControlName.WORDS)).isEmpty();
        }
    }
}
