package dogwatch.app.format.lights;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Reads a file's fixtures, and checks that each has an id and channels of its own. */
final class FixtureReader {
    static final int HIGHEST_UNIVERSE = 63_999;

    private static final int MOST_FIXTURES = 512;
    private static final int MOST_UNIVERSES = 16;
    private static final double USUAL_MAX_SECONDS = 10;
    private static final String[] KEYS = Stream.concat(
                    Stream.of("id", "type", "channel", "universe", "brightness", "follow", "max_seconds", "rules"),
                    RuleReader.KEYS.stream())
            .toArray(String[]::new);

    private final int usualUniverse;
    private final Set<String> ids = new HashSet<>();

    /** The fixtures whose channels are known, with the line on which each gives them. */
    private final Map<Fixture, Integer> patched = new LinkedHashMap<>();

    private FixtureReader(int usualUniverse) {
        this.usualUniverse = usualUniverse;
    }

    static List<Fixture> all(LenientJsonNode root) {
        FixtureReader reader = new FixtureReader(root.whole("universe", 1, HIGHEST_UNIVERSE, 1));
        if (root.list("fixtures").isEmpty()) {
            root.optional("fixtures").orElse(root).reportError(ErrorText.say("lights.no_fixtures"));
        }
        List<Fixture> fixtures = RuleReader.limited(root, "fixtures", MOST_FIXTURES).stream()
                .filter(entry -> entry.withKeys(KEYS).isObject())
                .flatMap(entry -> reader.read(entry).stream())
                .toList();
        if (fixtures.stream().map(Fixture::universe).distinct().count() > MOST_UNIVERSES) {
            root.required("fixtures").reportError(ErrorText.say("lights.too_many_universes", MOST_UNIVERSES));
        }
        return fixtures;
    }

    private Optional<Fixture> read(LenientJsonNode entry) {
        LenientJsonNode id = entry.required("id");
        if (!ids.add(id.words(RuleReader.LONGEST_NAME))) {
            id.reportError(ErrorText.say("cast.two_have_id", "fixtures", id.text()));
        }
        LenientJsonNode channel = entry.required("channel");
        int first = channel.whole(1, LightsFile.CHANNELS);
        int universe = entry.whole("universe", 1, HIGHEST_UNIVERSE, usualUniverse);
        return entry.required("type").keywordMeant("type", Fixture.Type.class).map(type -> {
            List<Rule> rules = RuleReader.of(entry, type);
            boolean isSwitch = type == Fixture.Type.SWITCH;
            if (isSwitch) {
                RuleReader.refuse(entry, type, "brightness", "follow");
            } else {
                RuleReader.refuse(entry, type, "max_seconds");
            }
            Fixture fixture = new Fixture(
                    id.text(),
                    type,
                    universe,
                    first,
                    RuleReader.share(entry, "brightness"),
                    entry.flag("follow", rules.isEmpty() && !isSwitch),
                    Math.round(1000 * entry.seconds("max_seconds", 1, RuleReader.LONGEST_SECONDS, USUAL_MAX_SECONDS)),
                    rules);
            if (channel.isValid()
                    && entry.optional("universe").map(LenientJsonNode::isValid).orElse(true)) {
                patch(fixture, channel);
            }
            return fixture;
        });
    }

    private void patch(Fixture fixture, LenientJsonNode channel) {
        if (fixture.lastChannel() > LightsFile.CHANNELS) {
            channel.reportError(ErrorText.say(
                    "lights.past_the_end",
                    fixture.id(),
                    fixture.channel(),
                    fixture.lastChannel(),
                    LightsFile.CHANNELS,
                    LightsFile.CHANNELS - fixture.type().channels() + 1));
        }
        patched.forEach((other, line) -> {
            int shared = Math.max(fixture.channel(), other.channel());
            if (other.universe() == fixture.universe()
                    && shared <= Math.min(fixture.lastChannel(), other.lastChannel())) {
                channel.reportError(
                        ErrorText.say("lights.shared_channel", fixture.id(), other.id(), shared, line, other.patch()));
            }
        });
        patched.put(fixture, channel.line());
    }
}
