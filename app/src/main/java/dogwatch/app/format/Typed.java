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

/** A value in a file that a person typed. It knows its line, and forgives what does not change the meaning. */
final class Typed {
    private static final int DEEPEST = 16;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");

    /** The end of one of Jackson's messages that is meant for a programmer. */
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

    private final String source;
    private final int line;
    private final String key;
    private final JsonToken token;
    private final String text;
    private final List<Typed> children = new ArrayList<>();

    private Typed(String source, String key, JsonParser parser) throws IOException {
        this.source = source;
        this.key = key;
        line = parser.currentTokenLocation().getLineNr();
        token = parser.currentToken();
        text = parser.getText();
        while (token.isStructStart() && !parser.nextToken().isStructEnd()) {
            String childKey = key;
            if (token == JsonToken.START_OBJECT) {
                childKey = parser.currentName();
                parser.nextToken();
            }
            children.add(new Typed(source, childKey, parser));
        }
    }

    static Typed parse(String text, String source, String name) {
        try (JsonParser parser = LENIENT.createParser(text)) {
            if (parser.nextToken() == null) {
                throw new UserError(source + ": the file is empty.");
            }
            Typed root = new Typed(source, name, parser);
            if (parser.nextToken() != null) {
                throw new JsonParseException(parser, "There is more after the closing brace");
            }
            return root;
        } catch (StreamConstraintsException e) {
            throw new UserError(
                    source + ": the file nests deeper than " + DEEPEST + " levels, or holds an overlong value.", e);
        } catch (JsonProcessingException e) {
            String problem = PARSER_ASIDE.matcher(e.getOriginalMessage()).replaceAll("");
            throw new UserError(
                    source + ", line " + e.getLocation().getLineNr() + ": this is not valid JSON. " + problem + ".", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A message about this value, with its place. */
    String about(String problem) {
        return source + ", line " + line + ": " + problem;
    }

    UserError error(String problem) {
        return new UserError(about(problem));
    }

    /** Refuses anything but an object whose keys are all among these, each once. */
    Typed withKeys(String... known) {
        if (token != JsonToken.START_OBJECT) {
            throw error("'" + key + "' needs an object in { }.");
        }
        Set<String> seen = new HashSet<>();
        for (Typed field : children) {
            String name = Names.match(field.key, List.of(known))
                    .orElseThrow(() -> field.error(Names.unknown("key", field.key, List.of(known))));
            if (!seen.add(name)) {
                throw field.error("'" + name + "' is given twice; remove one.");
            }
        }
        return this;
    }

    /** A null counts as left out. */
    Optional<Typed> optional(String name) {
        return children.stream()
                .filter(field ->
                        Names.match(field.key, List.of(name)).isPresent() && field.token != JsonToken.VALUE_NULL)
                .findFirst();
    }

    Typed required(String name) {
        return optional(name).orElseThrow(() -> error("'" + name + "' is missing; add it."));
    }

    /** The elements of a field. One object without its brackets is a list of one. */
    List<Typed> list(String name) {
        return optional(name)
                .map(field -> field.token == JsonToken.START_ARRAY ? field.children : List.of(field))
                .orElse(List.of());
    }

    String text() {
        if (!token.isScalarValue()) {
            throw error("'" + key + "' needs a single value, not a list or an object.");
        }
        return text.strip();
    }

    String words(int longest) {
        if (text().isEmpty() || text().length() > longest) {
            throw error("'" + key + "' needs from 1 to " + longest + " characters.");
        }
        return text();
    }

    double number(double low, double high) {
        double value = NUMBER.matcher(text()).matches() ? Double.parseDouble(text()) : Double.NaN;
        if (!Numbers.inRange(value, low, high)) {
            String cure = text().contains(",") ? " Write decimals with a point." : "";
            throw error("'" + key + "' must be a number from " + Texts.decimal(low) + " to " + Texts.decimal(high)
                    + ", not '" + text() + "'." + cure);
        }
        return value;
    }

    int whole(int low, int high) {
        double value = number(low, high);
        if (value != Math.rint(value)) {
            throw error("'" + key + "' must be a whole number, not " + text() + ".");
        }
        return (int) value;
    }

    boolean flag() {
        return Boolean.parseBoolean(oneOf("value", List.of("true", "false")));
    }

    <E extends Enum<E>> E keyword(String what, Class<E> type) {
        return Keys.parse(type, oneOf(what, Keys.all(type))).orElseThrow();
    }

    /** The right spelling of the name that this value holds. */
    String oneOf(String what, Collection<String> known) {
        return Names.match(text(), known).orElseThrow(() -> error(Names.unknown(what, text(), known)));
    }
}
