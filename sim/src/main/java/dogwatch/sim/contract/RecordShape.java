package dogwatch.sim.contract;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes any public record apart and builds it again, so that undo and the updates for consoles need no code for each one. */
public final class RecordShape {
    private static final ClassValue<RecordShape> SHAPES = new ClassValue<>() {
        @Override
        protected RecordShape computeValue(Class<?> type) {
            return new RecordShape(type);
        }
    };

    /** Gives the new value of one field. */
    public interface FieldChange {
        @Nullable
        Object newValue(Field field);
    }

    /** One component of the record. */
    public record Field(RecordComponent component, Method accessor) {
        public @Nullable Object of(Object record) {
            try {
                return accessor.invoke(record);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }

        public boolean skippedByUndo() {
            return component.isAnnotationPresent(SkippedByUndo.class);
        }
    }

    private final List<Field> fields;
    private final Constructor<?> constructor;

    private RecordShape(Class<?> type) {
        RecordComponent[] components = type.getRecordComponents();
        fields = Stream.of(components)
                .map(component -> new Field(component, component.getAccessor()))
                .toList();
        try {
            constructor = type.getConstructor(
                    Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(type + " is not a public record", e);
        }
    }

    public static RecordShape of(Object record) {
        return SHAPES.get(record.getClass());
    }

    public List<Field> fields() {
        return fields;
    }

    public Object build(FieldChange values) {
        try {
            return constructor.newInstance(fields.stream().map(values::newValue).toArray());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
