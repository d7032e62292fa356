package dogwatch.app.format;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedClass;
import com.fasterxml.jackson.databind.introspect.AnnotatedParameter;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.TokenBuffer;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.styles.text.Texts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Converts records to and from JSON without Jackson annotations. Keys are snake_case, enum constants are lower-case,
 * and the variants of a sealed type are tagged.
 */
public final class Json {
    private static final int DEEPEST = 32;

    /** Several times what the largest watch has. It keeps a file of nothing but brackets from filling the memory. */
    private static final int MOST_TOKENS = 10_000_000;

    public static final JsonMapper MAPPER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(DEEPEST)
                            // In an exported campaign, a leg with all its pictures and sounds is one string.
                            .maxStringLength(Integer.MAX_VALUE)
                            .maxTokenCount(MOST_TOKENS)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .annotationIntrospector(new PlainRecords())
            .addModule(new MessageJson())
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .build();

    private static final ObjectWriter IN_WORDS = MAPPER.writer().withAttribute(MessageJson.IN_WORDS, Texts.shared());

    private Json() {}

    public static String write(Object value) {
        return write(MAPPER.writer(), value);
    }

    /** Writes JSON for people and their scripts, with every {@code Message} rendered as text. */
    public static String writeInWords(Object value) {
        return write(IN_WORDS, value);
    }

    /** Returns a value of a sealed type as a tree, with every {@code Message} rendered as text. */
    public static <T> ObjectNode treeInWords(T value, Class<T> type) {
        return read(write(IN_WORDS.forType(type), value), ObjectNode.class);
    }

    /** Returns a value as a tree, with every {@code Message} rendered by the given texts. */
    public static JsonNode treeInWords(Object value, Texts texts) {
        try (TokenBuffer tokens = new TokenBuffer(MAPPER, false)) {
            MAPPER.writer().withAttribute(MessageJson.IN_WORDS, texts).writeValue(tokens, value);
            return MAPPER.readTree(tokens.asParser());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes a list of a sealed type. The element type is needed to keep the elements' tags. */
    public static <T> String writeList(List<T> values, Class<T> type) {
        return write(MAPPER.writerFor(listOf(type)), values);
    }

    /** Reads JSON that Dogwatch wrote itself, so a failure is reported as damaged data. */
    public static <T> T read(String text, Class<T> type) {
        return read(text, MAPPER.constructType(type));
    }

    public static <T> List<T> readList(String text, Class<T> type) {
        return read(text, listOf(type));
    }

    /** Returns a value of a sealed type as a tree. The type is needed to keep the value's tag. */
    public static <T> ObjectNode treeOf(T value, Class<T> type) {
        return read(write(MAPPER.writerFor(type), value), ObjectNode.class);
    }

    /** Returns a value as a tree when its declared type is known only at run time. */
    public static JsonNode treeOfType(@Nullable Object value, Type type) {
        try (TokenBuffer tokens = new TokenBuffer(MAPPER, false)) {
            MAPPER.writerFor(MAPPER.constructType(type)).writeValue(tokens, value);
            return MAPPER.readTree(tokens.asParser());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static @Nullable Object fromTree(JsonNode tree, Type type) {
        return MAPPER.convertValue(tree, MAPPER.constructType(type));
    }

    public static JsonNode treeOf(Object value) {
        return MAPPER.valueToTree(value);
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** Converts a Java type or component name to its snake_case JSON spelling. */
    public static String snake(String javaName) {
        return new PropertyNamingStrategies.SnakeCaseStrategy().translate(javaName);
    }

    public static String fieldName(RecordComponent field) {
        StoredAs stored = field.getAccessor().getAnnotation(StoredAs.class);
        return stored == null ? snake(field.getName()) : stored.value();
    }

    /**
     * Returns the tag of a sealed type's variant. Without {@link StoredAs}, as in a plug-in's actions, it comes from
     * the class name.
     */
    public static String tagOf(Class<?> variant) {
        StoredAs stored = variant.getAnnotation(StoredAs.class);
        return stored == null ? snake(variant.getSimpleName()) : stored.value();
    }

    /**
     * Returns the key that holds a sealed type's tag. Effects use "type", as scenario files do. The rest use "kind",
     * which leaves "type" free as a component name.
     */
    public static String tagKey(Class<?> sealed) {
        // A hand's view holds its commands in the form in which they are sent back.
        if (sealed == HandCommand.class) {
            return "command";
        }
        return sealed == Effect.class ? "type" : "kind";
    }

    /** Parses JSON from an outside source, leaving syntax errors to the caller. */
    public static JsonNode parse(String text) throws JsonProcessingException {
        return MAPPER.readTree(text);
    }

    /** Returns a mapper that never writes the given field of the given record. */
    public static ObjectMapper leavingOut(Class<?> type, String field) {
        return MAPPER.rebuild()
                .withConfigOverride(
                        type, settings -> settings.setIgnorals(JsonIgnoreProperties.Value.forIgnoredProperties(field)))
                .build();
    }

    private static JavaType listOf(Class<?> type) {
        return MAPPER.getTypeFactory().constructCollectionType(List.class, type);
    }

    public static String write(ObjectWriter writer, Object value) {
        try {
            return writer.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // both callers tie it to their class argument
    private static <T> T read(String text, JavaType type) {
        try {
            return MAPPER.readValue(text, type);
        } catch (JsonProcessingException e) {
            throw new UserError(ErrorText.say("json.stored_data_damaged", causeOf(e, text)), e);
        }
    }

    private static String causeOf(JsonProcessingException failure, String text) {
        try {
            return NumberErrors.explain(failure, parse(text)).orElseGet(failure::getOriginalMessage);
        } catch (JsonProcessingException notJson) {
            return failure.getOriginalMessage();
        }
    }

    /** Reads from a type's own declaration what Jackson would want annotations for. */
    private static final class PlainRecords extends JacksonAnnotationIntrospector {
        private static final long serialVersionUID = 1;

        @Override
        public JsonTypeInfo.@Nullable Value findPolymorphicTypeInfo(MapperConfig<?> config, Annotated annotated) {
            if (!sealed(annotated)) {
                return null;
            }
            String tag = tagKey(annotated.getRawType());
            return JsonTypeInfo.Value.construct(
                    JsonTypeInfo.Id.NAME, JsonTypeInfo.As.PROPERTY, tag, null, false, true, true);
        }

        @Override
        public @Nullable List<NamedType> findSubtypes(Annotated annotated) {
            if (!sealed(annotated)) {
                return null;
            }
            return Stream.of(annotated.getRawType().getPermittedSubclasses())
                    .map(variant -> new NamedType(variant, tagOf(variant)))
                    .toList();
        }

        @Override
        public String findTypeName(AnnotatedClass variant) {
            return tagOf(variant.getRawType());
        }

        /**
         * Names enum constants in lower case. Jackson's own option uses the default locale, which breaks I in Turkish.
         */
        @Override
        public String[] findEnumValues(
                MapperConfig<?> config, AnnotatedClass type, Enum<?>[] constants, String[] names) {
            return Stream.of(constants).map(Keys::of).toArray(String[]::new);
        }

        @Override
        public @Nullable PropertyName findNameForSerialization(Annotated annotated) {
            StoredAs stored = annotated.getAnnotation(StoredAs.class);
            return stored == null ? null : PropertyName.construct(stored.value());
        }

        @Override
        public @Nullable PropertyName findNameForDeserialization(Annotated annotated) {
            return findNameForSerialization(annotated);
        }

        /** Only a component marked nullable may be null or left out. A number that is left out reads as 0. */
        @Override
        public JsonSetter.Value findSetterInfo(Annotated annotated) {
            if (annotated instanceof AnnotatedParameter component
                    && component.getDeclaringClass().isRecord()) {
                RecordComponent[] declared = component.getDeclaringClass().getRecordComponents();
                RecordComponent own = component.getIndex() < declared.length ? declared[component.getIndex()] : null;
                if (own != null
                        && !own.getType().isPrimitive()
                        && !own.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                    return JsonSetter.Value.forValueNulls(Nulls.FAIL, Nulls.FAIL);
                }
            }
            return JsonSetter.Value.empty();
        }

        private static boolean sealed(Annotated annotated) {
            return annotated instanceof AnnotatedClass
                    && annotated.getRawType().isInterface()
                    && annotated.getRawType().isSealed();
        }
    }
}
