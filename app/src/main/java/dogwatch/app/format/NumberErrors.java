package dogwatch.app.format;

import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.lang3.ClassUtils;

/** Builds error messages for JSON fields that should hold a number but hold something else. */
public final class NumberErrors {
    private NumberErrors() {}

    /** Returns the message for a read failure caused by a bad number, or empty if it had another cause. */
    public static Optional<String> explain(IOException failure, JsonNode given) {
        if (!(failure instanceof JsonMappingException fault)) {
            return Optional.empty();
        }
        JsonNode value = given;
        String field = "";
        for (JsonMappingException.Reference step : fault.getPath()) {
            String name = step.getFieldName();
            value = name == null ? value.path(step.getIndex()) : value.path(name);
            field = name == null ? field : name;
        }
        if (field.isEmpty() || value.isMissingNode()) {
            return Optional.empty();
        } else if (fault.getCause() instanceof InputCoercionException) {
            return Optional.of(say("wrong_numbers.too_large", field, value));
        } else if (fault instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null) {
            return complaint(ClassUtils.primitiveToWrapper(mismatch.getTargetType()), field, value);
        }
        return Optional.empty();
    }

    /**
     * Finds a null or blank value in a number field. Jackson silently reads those as 0, so they show only by comparing
     * the input with what was read.
     *
     * @param asRead the value that was read, written out again. It is asked for only if something is blank
     */
    public static Optional<String> blankIn(JsonNode given, Supplier<JsonNode> asRead) {
        for (Map.Entry<String, JsonNode> field : given.properties()) {
            String name = field.getKey();
            JsonNode value = field.getValue();
            Supplier<JsonNode> valueAsRead = () -> asRead.get().path(name);
            boolean blank =
                    value.isNull() || (value.isTextual() && value.textValue().isBlank());
            Optional<String> found = blank && valueAsRead.get().isNumber()
                    ? complaint(valueAsRead.get().numberValue().getClass(), name, value)
                    : blankIn(value, valueAsRead);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private static Optional<String> complaint(Class<?> wanted, String field, JsonNode value) {
        if (!Number.class.isAssignableFrom(wanted)) {
            return Optional.empty();
        }
        boolean whole = wanted == Integer.class || wanted == Long.class;
        return Optional.of(say(whole ? "wrong_numbers.not_whole" : "wrong_numbers.not_a_number", field, value));
    }

    private static String say(String key, String field, JsonNode value) {
        return ErrorText.say(key, field, NameMatcher.shortened(value.toString()));
    }
}
