package dogwatch.app.format.lights;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.LenientJsonNode;
import dogwatch.app.format.scenario.ConditionReader;
import dogwatch.sim.contract.Keys;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the rules that bind a fixture to conditions and cues. */
final class RuleReader {
    static final List<String> KEYS = List.of("when", "cue", "seconds", "colour", "color", "level", "effect");
    static final int LONGEST_SECONDS = 24 * 60 * 60;
    static final int LONGEST_NAME = 80;

    private static final int MOST_RULES = 50;
    private static final double SHORTEST_SECONDS = 0.2;
    private static final double USUAL_SECONDS = 3;
    private static final Pattern HEX = Pattern.compile("#?(\\p{XDigit}{6})");

    private RuleReader() {}

    /** Reads a fixture's rules. One rule can be written in the fixture itself, and then counts as its last. */
    static List<Rule> of(LenientJsonNode fixture, Fixture.Type type) {
        List<Rule> rules = new ArrayList<>();
        for (LenientJsonNode entry : limited(fixture, "rules", MOST_RULES)) {
            if (entry.withKeys(KEYS.toArray(String[]::new)).isObject()) {
                rules.add(rule(entry, type));
            }
        }
        if (KEYS.stream().anyMatch(key -> fixture.optional(key).isPresent())) {
            rules.add(rule(fixture, type));
        }
        return rules;
    }

    static List<LenientJsonNode> limited(LenientJsonNode owner, String key, int most) {
        List<LenientJsonNode> entries = owner.list(key);
        if (entries.size() > most) {
            owner.required(key).reportError(ErrorText.say("cast.more_than_limit", key, most));
            return entries.subList(0, most);
        }
        return entries;
    }

    /** Reports each of the keys that is given, since it would do nothing for a fixture of that type. */
    static void refuse(LenientJsonNode entry, Fixture.Type type, String... keys) {
        for (String key : keys) {
            entry.optional(key)
                    .ifPresent(given -> given.reportError(ErrorText.say("lights.not_for_type", key, Keys.of(type))));
        }
    }

    static double share(LenientJsonNode entry, String key) {
        entry.optional(key)
                .filter(given -> given.number(0, 100) > 0 && given.number(0, 100) < 1)
                .ifPresent(given -> given.reportError(ErrorText.say("lights.percent", key, given.text())));
        return entry.number(key, 0, 100, 100) / 100;
    }

    private static Rule rule(LenientJsonNode entry, Fixture.Type type) {
        if (type == Fixture.Type.SWITCH) {
            refuse(entry, type, "colour", "color", "level", "effect");
        } else if (type == Fixture.Type.DIMMER) {
            refuse(entry, type, "colour", "color");
        }
        List<String> cues = limited(entry, "cue", MOST_RULES).stream()
                .map(cue -> cue.words(LONGEST_NAME))
                .toList();
        if (cues.isEmpty()) {
            entry.optional("seconds").ifPresent(given -> given.reportError(ErrorText.say("lights.seconds_need_cue")));
            if (entry.list("when").isEmpty()
                    && (type == Fixture.Type.SWITCH
                            || entry.optional("when")
                                    .or(() -> entry.optional("cue"))
                                    .isPresent())) {
                entry.reportError(ErrorText.say("lights.rule_needs_cause"));
            }
        }
        return new Rule(
                ConditionReader.forAnyScenario().read(entry, "when"),
                cues,
                Math.round(1000 * entry.seconds("seconds", SHORTEST_SECONDS, LONGEST_SECONDS, USUAL_SECONDS)),
                colour(entry),
                share(entry, "level"),
                entry.keyword("effect", "effect", Rule.Effect.class).orElse(Rule.Effect.STEADY));
    }

    private static Colour colour(LenientJsonNode entry) {
        if (entry.optional("colour").isPresent()) {
            entry.optional("color")
                    .ifPresent(again -> again.reportError(ErrorText.say("typed.given_twice_remove", "colour")));
        }
        return entry.optional("colour")
                .or(() -> entry.optional("color"))
                .map(given -> {
                    Matcher hex = HEX.matcher(given.text());
                    if (hex.matches()) {
                        return Colour.of(HexFormat.fromHexDigits(hex.group(1)));
                    } else if (given.text().startsWith("#")) {
                        given.reportError(ErrorText.say("lights.hex_colour"));
                    }
                    return given.keyword("colour", Colour.Named.class).colour();
                })
                .orElse(Colour.WHITE);
    }
}
