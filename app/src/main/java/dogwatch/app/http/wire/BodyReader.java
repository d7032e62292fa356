package dogwatch.app.http.wire;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dogwatch.app.format.Json;
import dogwatch.app.format.NameMatcher;
import dogwatch.sim.contract.Keys;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.ClassUtils;
import org.jspecify.annotations.Nullable;

/** Reads a request's JSON into a record, strictly, with messages that name the field at fault. */
public final class BodyReader {
    private BodyReader() {}

    /** Parses a request body, which must be a JSON object. An empty body reads as an empty object. */
    public static JsonNode parse(String text) {
        try {
            JsonNode body = Json.parse(text.isBlank() ? "{}" : text);
            if (!body.isObject()) {
                throw ApiError.bad("The body must be a JSON object.");
            }
            return body;
        } catch (JsonProcessingException e) {
            throw ApiError.bad("The body is not valid JSON: "
                    + e.getOriginalMessage().split(" \\(start marker|: enable `|, from `", 2)[0] + ".");
        }
    }

    public static boolean optional(RecordComponent component) {
        return component.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    public static <T> T read(JsonNode object, Class<T> type) {
        RecordComponent[] components = type.getRecordComponents();
        List<String> names = Stream.of(components)
                .map(component -> Json.snake(component.getName()))
                .toList();
        object.fieldNames().forEachRemaining(name -> {
            if (!names.contains(name)) {
                throw ApiError.bad("The body has an " + NameMatcher.unknown("field", name, names));
            }
        });
        Object[] values = new Object[components.length];
        for (int index = 0; index < components.length; index++) {
            String name = names.get(index);
            if (object.hasNonNull(name)) {
                values[index] = value(name, object.get(name), components[index].getGenericType());
            } else if (!optional(components[index])) {
                throw ApiError.bad("'" + name + "' is missing.");
            }
        }
        try {
            return type.getConstructor(
                            Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new))
                    .newInstance(values);
        } catch (InvocationTargetException e) {
            throw ApiError.bad(String.valueOf(e.getTargetException().getMessage()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type + " is not a public record", e);
        }
    }

    private static Object value(String name, JsonNode node, Type declared) {
        if (declared instanceof ParameterizedType list) {
            expect(node.isArray(), name, "a list");
            return node.valueStream()
                    .map(element -> value(name, element, list.getActualTypeArguments()[0]))
                    .toList();
        }
        Class<?> type = ClassUtils.primitiveToWrapper((Class<?>) declared);
        if (type == JsonNode.class) {
            return node;
        } else if (type.isRecord()) {
            expect(node.isObject(), name, "an object");
            return read(node, type);
        } else if (type == Boolean.class) {
            expect(node.isBoolean(), name, "true or false");
            return node.booleanValue();
        } else if (Number.class.isAssignableFrom(type)) {
            return number(name, node, type);
        }
        expect(node.isTextual(), name, "a string");
        return type.isEnum() ? constant(name, node.textValue(), type) : node.textValue();
    }

    private static Object number(String name, JsonNode node, Class<?> type) {
        expect(node.isNumber() && Double.isFinite(node.doubleValue()), name, "a number");
        if (type == Double.class) {
            return node.doubleValue();
        }
        expect(
                node.canConvertToExactIntegral()
                        && (type == Long.class ? node.canConvertToLong() : node.canConvertToInt()),
                name,
                "a whole number of a sensible size");
        return type == Long.class ? Long.valueOf(node.longValue()) : (Object) node.intValue();
    }

    private static Object constant(String name, String typed, Class<?> type) {
        List<String> names = constants(type);
        return type.getEnumConstants()[
                names.indexOf(NameMatcher.match(typed, names)
                        .orElseThrow(
                                () -> ApiError.bad("The body has an " + NameMatcher.unknown(name, typed, names))))];
    }

    static List<String> constants(Class<?> enumType) {
        return Stream.of(enumType.getEnumConstants())
                .map(constant -> Keys.of((Enum<?>) constant))
                .toList();
    }

    private static void expect(boolean so, String name, String kind) {
        if (!so) {
            throw ApiError.bad("'" + name + "' must be " + kind + ".");
        }
    }
}
