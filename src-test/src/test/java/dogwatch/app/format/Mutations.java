package dogwatch.app.format;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.sim.engine.Rng;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Seeded damage to a good file. */
public final class Mutations {
    private static final List<String> NUMBERS = List.of(
            "0",
            "-1",
            "1",
            "2",
            "7",
            "0.000001",
            "0.5",
            "99",
            "1000",
            "86400",
            "1000000",
            "2147483647",
            "-2147483648",
            "9223372036854775807",
            "1e308",
            "-1e308",
            "1e-320",
            "1e999");
    private static final List<String> VALUES =
            List.of("null", "true", "\"\"", "\"x\"", "\"{0}'%s\"", "[]", "{}", "[[]]", "[null]");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final int LONGEST_RUN = 64;
    private static final int MOST_REPEATS = 20_000;
    private static final int BYTE_VALUES = 256;

    private final Rng rng;

    public Mutations(Rng rng) {
        this.rng = rng;
    }

    public <T> T anyOf(List<T> choices) {
        return choices.get(rng.nextInt(choices.size()));
    }

    /** Knows nothing of the format. */
    byte[] ofBytes(byte[] good) {
        String text = new String(good, StandardCharsets.ISO_8859_1);
        int from = rng.nextInt(good.length);
        int to = Math.min(good.length, from + 1 + rng.nextInt(LONGEST_RUN));
        List<Supplier<String>> kinds = List.of(
                () -> text.substring(0, from),
                () -> text.substring(0, from) + text.substring(to),
                () -> text.substring(0, from) + (char) rng.nextInt(BYTE_VALUES) + text.substring(from + 1),
                () -> text.substring(0, from) + "\u00ff\u00ff\u00ff\u007f"
                        + text.substring(Math.min(good.length, from + Integer.BYTES)),
                () -> text.substring(0, from)
                        + text.substring(from, to).repeat(rng.nextInt(MOST_REPEATS))
                        + text.substring(to),
                () -> withAnotherNumber(text));
        return anyOf(kinds).get().getBytes(StandardCharsets.ISO_8859_1);
    }

    private String withAnotherNumber(String text) {
        List<MatchResult> numbers = NUMBER.matcher(text).results().toList();
        if (numbers.isEmpty()) {
            return text;
        }
        MatchResult number = anyOf(numbers);
        return text.substring(0, number.start()) + anyOf(NUMBERS) + text.substring(number.end());
    }

    /** Leaves it well-formed, so that the damage gets past the parser. */
    public void within(JsonNode tree) {
        List<Runnable> changes = new ArrayList<>();
        collect(tree, changes);
        if (!changes.isEmpty()) {
            anyOf(changes).run();
        }
    }

    private void collect(JsonNode node, List<Runnable> changes) {
        if (node instanceof ObjectNode object) {
            object.properties()
                    .forEach(field -> changes.add(() -> object.set(field.getKey(), inPlaceOf(field.getValue()))));
        } else if (node instanceof ArrayNode array && !array.isEmpty()) {
            int index = rng.nextInt(array.size());
            changes.add(() -> array.set(index, inPlaceOf(array.get(index))));
            changes.add(() -> array.add(array.get(index).deepCopy()));
            changes.add(() -> array.remove(index));
        }
        node.forEach(child -> collect(child, changes));
    }

    private JsonNode inPlaceOf(JsonNode value) {
        return Json.read(anyOf(value.isNumber() ? NUMBERS : VALUES), JsonNode.class);
    }

    /** Changes a few bytes near the start, where a binary format has its sizes and counts. */
    byte[] ofHeader(byte[] good, int headerBytes) {
        byte[] bytes = good.clone();
        for (int left = 1 + rng.nextInt(3); left > 0; left--) {
            bytes[rng.nextInt(Math.min(bytes.length, headerBytes))] = anyOf(
                            List.of(0, 1, 0x7f, 0x80, 0xff, rng.nextInt(BYTE_VALUES)))
                    .byteValue();
        }
        return bytes;
    }

    /** Damages a JSON file blindly one time in three, and otherwise leaves it well-formed. */
    byte[] ofJson(String good) {
        if (rng.nextInt(3) == 0) {
            return ofBytes(good.getBytes(StandardCharsets.UTF_8));
        }
        JsonNode tree = Json.read(good.replaceAll("(?m)^ *//.*", ""), JsonNode.class);
        within(tree);
        return tree.toString().getBytes(StandardCharsets.UTF_8);
    }
}
