package dogwatch.ui;

import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.Slow;
import dogwatch.app.format.Json;
import dogwatch.app.format.scenario.ScenarioReader;
import dogwatch.app.ui.window.FxThread;
import dogwatch.games.Registered;
import dogwatch.sim.campaign.model.WayOffer;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.Songbook;
import dogwatch.styles.files.Resources;
import dogwatch.styles.text.PseudoLocale;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** In a language that is a third longer, nothing is cut off, and every word on screen has come from a bundle. */
@Slow
class PseudoLocaleTest extends EveryScreenTest {
    private static final Locale USUAL = Locale.getDefault();
    /** It needs a vowel, which the cipher in Signal Tuning has none of. */
    private static final Pattern UNMARKED_WORD =
            Pattern.compile("(?i)(?<![\\p{L}\\d-])(?=[a-z]*[aeiou])[a-z]{3,}(?![\\p{L}\\d-])");

    private static final Pattern DATE = Pattern.compile(".*\\d{4},? \\d+:\\d\\d.*");

    /** What a scenario says is its author's, and names are not translated. Longest first. */
    private final List<String> data = Stream.concat(
                    Stream.concat(
                            ScenarioReader.SHIPPED.stream().flatMap(PseudoLocaleTest::wordsOfScenario),
                            newCampaign().offers().stream()
                                    .map(WayOffer::rumour)
                                    .filter(Objects::nonNull)),
                    Stream.concat(
                            Stream.of(Station.values()).map(Station::crewName),
                            Stream.concat(
                                    Songbook.SONGS.stream().map(Song::title),
                                    Stream.of(System.getProperty("user.name")))))
            .sorted(Comparator.comparingInt(String::length).reversed())
            .toList();

    @BeforeAll
    static void lengthen() {
        Locale.setDefault(PseudoLocale.LOCALE);
    }

    @AfterAll
    static void restore() {
        Locale.setDefault(USUAL);
    }

    private static Stream<String> wordsOfScenario(String id) {
        JsonNode file = Json.read(Resources.read(ScenarioReader.class, "scenarios/" + id + ".json"), JsonNode.class);
        // The game master sees the author's own names for flags and events, and their causes of incidents, which may be
        // in small letters.
        Script script = ScenarioReader.shipped(id, Registered.types()).script();
        return Stream.of(
                        strings(file).filter(text -> Character.isUpperCase(text.charAt(0))),
                        script.flags().stream(),
                        file.path("incidents").findValuesAsText("cause").stream(),
                        file.path("events").findValuesAsText("id").stream())
                .flatMap(words -> words);
    }

    private static Stream<String> strings(JsonNode node) {
        return node.isTextual() ? Stream.of(node.asText()) : node.valueStream().flatMap(PseudoLocaleTest::strings);
    }

    @Override
    protected List<String> faults() {
        List<String> fromCode = FxThread.call(() -> showing()
                .filter(node -> node instanceof Text text
                        && !DATE.matcher(text.getText()).matches())
                .map(text -> ((Text) text).getText())
                .filter(this::inNoBundle)
                .map(text -> "in no bundle: " + text)
                .toList());
        return Stream.concat(cutOff().stream(), fromCode.stream()).toList();
    }

    private boolean inNoBundle(String text) {
        String rest = text.replace(dataFolder.toString(), "");
        for (String given : data) {
            rest = rest.replace(given, "").replace(given.toUpperCase(Locale.ROOT), "");
        }
        return UNMARKED_WORD.matcher(rest).find();
    }
}
