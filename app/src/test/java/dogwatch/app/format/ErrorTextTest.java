package dogwatch.app.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.styles.text.PseudoLocale;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorTextTest {
    private static final Path SOURCE = Path.of("src/main/java/dogwatch/app");
    private static final Pattern KEY = Pattern.compile("ErrorText\\.say\\(\\s*\"([a-z_.]+)\"");
    private static final Pattern LITERAL_ERROR = Pattern.compile(
            "(new (UserError|UnusablePluginException|RefusedException)|\\.reportError)\\(\\s*\"[^\"]{2,}\"");

    /** The command line and the server's API speak to programs and authors, and stay in English. */
    private static List<String> matches(Pattern pattern, int group, String... except) throws IOException {
        List<String> found = new ArrayList<>();
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (Stream.of(except).noneMatch(file.toString().replace('\\', '/')::contains)) {
                    pattern.matcher(Files.readString(file)).results().forEach(match -> found.add(match.group(group)));
                }
            }
        }
        return found;
    }

    @Test
    void everyKeyHasItsWords() throws IOException {
        assertThat(matches(KEY, 1))
                .hasSizeGreaterThan(100)
                .allSatisfy(key -> assertThat(ErrorText.say(key)).isNotEqualTo(key));
    }

    @Test
    void noErrorThatAWindowCanShowIsWrittenInTheCode() throws IOException {
        assertThat(matches(
                        LITERAL_ERROR,
                        0,
                        "/cli/",
                        "/bench/",
                        "/TaskRoutes",
                        "/ScreenshotTour",
                        "/ViewConformance",
                        "/FxThread"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{name: []}",
                "{name: 'A', posture: 'rde'}",
                "{name: 'A', duration: '1,5'}",
                "{name: 'A', version: 99}"
            })
    void theFaultsOfAFileAreTranslated(String json) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(PseudoLocale.LOCALE);
        try {
            assertThatThrownBy(() -> ScenarioReader.read(json, "1", List.of()))
                    .message()
                    .contains(PseudoLocale.MARK)
                    .doesNotContainPattern("\\b(the|line|must|needs|unknown|choices|file)\\b(?!é)");
        } finally {
            Locale.setDefault(usual);
        }
    }
}
