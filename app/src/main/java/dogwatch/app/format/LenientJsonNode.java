package dogwatch.app.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.styles.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.mutable.MutableInt;

/** A value in a hand-written JSON file. It knows its line number, and tolerates harmless syntax slips. */
public final class LenientJsonNode {
    private static final int DEEPEST = 64;

    /** Each value takes about a hundred bytes of memory, though it may take only two in the file. */
    private static final int MOST_VALUES = 500_000;

    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    /** Colour codes that were pasted from a terminal, and other control characters, which a terminal would obey. */
    private static final Pattern CONTROLS = Pattern.compile("\\e\\[[\\d;]*m|[\\p{Cc}&&[^\\t\\n\\r]]");

    private static final Pattern CLOCK = Pattern.compile("\\d{1,4}(:[0-5]\\d){1,2}");
    private static final int SIXTY = 60;
    /** Matches the end of a Jackson error message, which is meant for programmers and is cut off. */
    private static final Pattern PARSER_ASIDE =
            Pattern.compile("(?s)(\\s*\\((start marker|for \\w+ starting) at |: enable `).*");

    private static final JsonFactory LENIENT = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_YAML_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(
                    JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    private final FileProblems problems;
    private final int line;
    private final String key;
    private final JsonToken token;
    private final String text;
    private final List<LenientJsonNode> children = new ArrayList<>();

    /** The key as it is compared. A misspelt key is read as the one that was meant, so that it causes one error only. */
    private String bareKey;

    private boolean faulted;

    private LenientJsonNode(FileProblems problems, String key, JsonParser parser, MutableInt values)
            throws IOException {
        if (values.incrementAndGet() > MOST_VALUES) {
            throw new UserError(ErrorText.say("typed.too_many_values", problems.source(), MOST_VALUES));
        }
        this.problems = problems;
        this.key = key;
        bareKey = NameMatcher.bare(key);
        line = parser.currentTokenLocation().getLineNr();
        token = parser.currentToken();
        text = plain(parser.getText());
        while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
            String childKey = key;
            if (token == JsonToken.START_OBJECT) {
                childKey = plain(parser.currentName());
                parser.nextToken();
            }
            children.add(new LenientJsonNode(problems, childKey, parser, values));
        }
    }

    /** Creates a placeholder for a missing value, so that reading can continue. */
    private LenientJsonNode(LenientJsonNode owner, String key) {
        problems = owner.problems;
        line = owner.line;
        this.key = key;
        bareKey = key;
        token = JsonToken.VALUE_NULL;
        text = "";
        faulted = true;
    }

    /**
     * Parses the text, and throws at once if it is not JSON. Later errors are collected in {@code problems}, and an
     * invalid value reads as a harmless default.
     */
    public static LenientJsonNode parse(String text, FileProblems problems, String name) {
        String source = problems.source();
        try (JsonParser parser = LENIENT.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new UserError(ErrorText.say("typed.file_empty", source));
            }
            LenientJsonNode root = new LenientJsonNode(problems, name, parser, new MutableInt());
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, ErrorText.say("typed.there_more_after"));
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw new UserError(ErrorText.say("typed.file_nests_deeper", source, DEEPEST), e);
        } catch (JsonProcessingException e) {
            String problem = PARSER_ASIDE.matcher(e.getOriginalMessage()).replaceAll("");
            throw new UserError(
                    ErrorText.say(
                            "typed.line_not_valid", source, e.getLocation().getLineNr(), problem),
                    e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reports an error, unless one has already been found in this value. */
    public void reportError(String problem) {
        if (!faulted) {
            problems.error(line, problem);
        }
        faulted = !token.isStructStart();
    }

    public void warn(String problem) {
        problems.warning(line, problem);
    }

    /** Returns whether no error has been found in this value so far. */
    public boolean isValid() {
        return !faulted;
    }

    public int line() {
        return line;
    }

    public boolean isObject() {
        return token == JsonToken.START_OBJECT;
    }

    /** Checks that this is an object whose keys are all known and not repeated, and returns it. */
    public LenientJsonNode withKeys(String... known) {
        if (!isObject()) {
            reportError(ErrorText.say("typed.needs_object", key));
            faulted = true;
            return this;
        }
        Set<String> seen = new HashSet<>();
        for (LenientJsonNode field : children) {
            Optional<String> name = NameMatcher.match(field.key, List.of(known));
            if (name.isEmpty()) {
                field.reportError(NameMatcher.unknown("key", field.key, List.of(known)));
                NameMatcher.suggestion(field.key, List.of(known))
                        .filter(meant -> optional(meant).isEmpty())
                        .ifPresent(meant -> field.bareKey = NameMatcher.bare(meant));
            } else if (!seen.add(name.get())) {
                field.reportError(ErrorText.say("typed.given_twice_remove", name.get()));
            }
        }
        return this;
    }

    /** Returns the named field, or empty if it is missing or null. */
    public Optional<LenientJsonNode> optional(String name) {
        String wanted = NameMatcher.bare(name);
        return children.stream()
                .filter(field -> isObject() && field.bareKey.equals(wanted) && field.token != JsonToken.VALUE_NULL)
                .findFirst();
    }

    public LenientJsonNode required(String name) {
        return optional(name).orElseGet(() -> {
            reportError(ErrorText.say("typed.missing_add", name));
            return new LenientJsonNode(this, name);
        });
    }

    /** Returns the elements of an array field. A single value without brackets counts as a list of one. */
    public List<LenientJsonNode> list(String name) {
        return optional(name)
                .map(field -> field.token == JsonToken.START_ARRAY ? field.children : List.of(field))
                .orElse(List.of());
    }

    public String text() {
        if (!token.isScalarValue()) {
            reportError(ErrorText.say("typed.needs_single_value", key));
            faulted = true;
            return "";
        }
        return text.strip();
    }

    public String words(int longest) {
        if (text().isEmpty() || text().length() > longest) {
            reportError(ErrorText.say("typed.needs_from_characters", key, longest));
        }
        return text();
    }

    /** Returns the text of a field, or empty if the field is missing or blank. */
    public Optional<String> words(String name, int longest) {
        return optional(name).filter(field -> !field.text().isEmpty()).map(field -> field.words(longest));
    }

    public double number(double low, double high) {
        double value = NUMBER.matcher(text()).matches() ? Double.parseDouble(text()) : Double.NaN;
        if (Numbers.inRange(value, low, high)) {
            return value;
        }
        String cure = text().contains(",") ? " " + ErrorText.say("typed.write_decimals_with") : "";
        reportError(ErrorText.say(
                "typed.must_number_from",
                key,
                Texts.decimal(low),
                Texts.decimal(high),
                NameMatcher.shortened(text()),
                cure));
        return low;
    }

    public double number(String name, double low, double high, double usual) {
        return optional(name).map(field -> field.number(low, high)).orElse(usual);
    }

    /** Reads a time in seconds, which may also be written as "m:ss" or "h:mm:ss". */
    public double seconds(double low, double high) {
        if (!text().contains(":")) {
            return number(low, high);
        }
        double value = CLOCK.matcher(text()).matches()
                ? Stream.of(text().split(":"))
                        .mapToDouble(Double::parseDouble)
                        .reduce(0, (sum, part) -> sum * SIXTY + part)
                : Double.NaN;
        if (Numbers.inRange(value, low, high)) {
            return value;
        }
        reportError(ErrorText.say(
                "typed.must_time_from", key, Texts.decimal(low), Texts.decimal(high), NameMatcher.shortened(text())));
        return low;
    }

    public double seconds(String name, double low, double high, double usual) {
        return optional(name).map(field -> field.seconds(low, high)).orElse(usual);
    }

    public int wholeSeconds(String name, int low, int high, int usual) {
        return optional(name)
                .map(field -> field.text().contains(":") ? (int) field.seconds(low, high) : field.whole(low, high))
                .orElse(usual);
    }

    public int whole(int low, int high) {
        double value = number(low, high);
        if (value != Math.rint(value)) {
            reportError(ErrorText.say("typed.must_whole_number", key, text()));
        }
        return (int) value;
    }

    public int whole(String name, int low, int high, int usual) {
        return optional(name).map(field -> field.whole(low, high)).orElse(usual);
    }

    public boolean flag(String name, boolean usual) {
        return optional(name)
                .map(field -> Boolean.parseBoolean(field.oneOf("value", List.of("true", "false"))))
                .orElse(usual);
    }

    public <E extends Enum<E>> E keyword(String what, Class<E> type) {
        return among(what, List.of(type.getEnumConstants()));
    }

    public <E extends Enum<E>> Optional<E> keyword(String name, String what, Class<E> type) {
        return optional(name).flatMap(field -> field.keywordIfKnown(what, type));
    }

    public <E extends Enum<E>> Optional<E> keywordIfKnown(String what, Class<E> type) {
        return Optional.of(keyword(what, type)).filter(found -> isValid());
    }

    /** Like {@link #keywordIfKnown}, but after reporting a plain slip it returns the constant that was meant. */
    public <E extends Enum<E>> Optional<E> keywordMeant(String what, Class<E> type) {
        return Keys.parse(type, oneOf(what, Keys.all(type)));
    }

    public <E extends Enum<E>> E among(String what, List<E> choices) {
        List<String> names = choices.stream().map(Keys::of).toList();
        return choices.get(Math.max(0, names.indexOf(oneOf(what, names))));
    }

    /** Returns the known name that this value matches, or reports an error and returns the likeliest. */
    public String oneOf(String what, Collection<String> known) {
        return NameMatcher.match(text(), known).orElseGet(() -> {
            reportError(NameMatcher.unknown(what, text(), known));
            return NameMatcher.suggestion(text(), known).orElse(text());
        });
    }

    private static String plain(String typed) {
        return CONTROLS.matcher(typed).replaceAll("");
    }
}
