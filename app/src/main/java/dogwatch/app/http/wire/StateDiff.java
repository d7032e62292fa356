package dogwatch.app.http.wire;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dogwatch.app.format.Json;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RecordShape;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The difference between two values of any record, as JSON. Only what has changed is sent, however large the rest is.
 *
 * <p>A record's difference has a key for each changed field, and a list's has one for each changed index. A value that
 * is replaced whole is wrapped in a one-element array.
 */
final class StateDiff {
    private static final String SIZE = "size";

    /** The key for how many items were removed from the front of a list, as old entries are from the log. */
    private static final String DROPPED = "dropped";

    private StateDiff() {}

    static <T extends Record> JsonNode between(T before, T after) {
        return diff(before, after, before.getClass());
    }

    @SuppressWarnings("unchecked") // a record is rebuilt as its own class
    static <T extends Record> T apply(T before, JsonNode diff) {
        return (T) requireNonNull(patch(before, diff, before.getClass()));
    }

    private static JsonNode diff(@Nullable Object before, @Nullable Object after, Type type) {
        ObjectNode changes = Json.object();
        // A message goes whole, because the types of its arguments are known only to its own JSON.
        if (before instanceof Record
                && !(before instanceof Message)
                && after != null
                && before.getClass() == after.getClass()) {
            for (RecordShape.Field field : RecordShape.of(before).fields()) {
                putIfChanged(
                        changes,
                        field.component().getName(),
                        field.of(before),
                        field.of(after),
                        field.component().getGenericType());
            }
        } else if (before instanceof List<?> old && after instanceof List<?> list) {
            int dropped = list.isEmpty() ? 0 : Math.max(0, old.indexOf(list.get(0)));
            changes.put(SIZE, list.size()).put(DROPPED, dropped);
            for (int index = 0; index < list.size(); index++) {
                putIfChanged(
                        changes,
                        Integer.toString(index),
                        itemAt(old, index + dropped),
                        list.get(index),
                        itemType(type));
            }
        } else {
            return changes.arrayNode().add(Json.treeOfType(after, type));
        }
        return changes;
    }

    private static void putIfChanged(
            ObjectNode changes, String key, @Nullable Object before, @Nullable Object after, Type type) {
        if (!Objects.equals(before, after)) {
            changes.set(key, diff(before, after, type));
        }
    }

    private static @Nullable Object patch(@Nullable Object before, @Nullable JsonNode diff, Type type) {
        if (diff == null) {
            return before;
        } else if (diff.isArray()) {
            return Json.fromTree(diff.get(0), type);
        } else if (before instanceof List<?> old) {
            int dropped = diff.path(DROPPED).asInt();
            return IntStream.range(0, diff.path(SIZE).asInt())
                    .mapToObj(index ->
                            patch(itemAt(old, index + dropped), diff.get(Integer.toString(index)), itemType(type)))
                    .toList();
        }
        Object record = requireNonNull(before);
        return RecordShape.of(record)
                .build(field -> patch(
                        field.of(record),
                        diff.get(field.component().getName()),
                        field.component().getGenericType()));
    }

    private static @Nullable Object itemAt(List<?> list, int index) {
        return index < list.size() ? list.get(index) : null;
    }

    private static Type itemType(Type list) {
        return ((ParameterizedType) list).getActualTypeArguments()[0];
    }
}
