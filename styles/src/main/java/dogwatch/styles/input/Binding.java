package dogwatch.styles.input;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The inputs bound to one control: up to two keys, and a gamepad button. */
public record Binding(
        @Nullable Input key,
        @Nullable Input secondKey,
        @Nullable Input button) {
    public static final Binding NONE = new Binding(null, null, null);

    /** The three things that can be bound. */
    public enum Slot {
        KEY,
        SECOND_KEY,
        BUTTON;

        public boolean takes(Input input) {
            return (input instanceof Input.Pad) == (this == BUTTON);
        }
    }

    public Optional<Input> in(Slot slot) {
        return Optional.ofNullable(
                switch (slot) {
                    case KEY -> key;
                    case SECOND_KEY -> secondKey;
                    case BUTTON -> button;
                });
    }

    public Binding with(Slot slot, @Nullable Input input) {
        return switch (slot) {
            case KEY -> new Binding(input, secondKey, button);
            case SECOND_KEY -> new Binding(key, input, button);
            case BUTTON -> new Binding(key, secondKey, input);
        };
    }

    public boolean has(Input input) {
        return input.equals(key) || input.equals(secondKey) || input.equals(button);
    }

    /** Returns the first key, or the second if there is no first. */
    public Optional<Input> anyKey() {
        return in(Slot.KEY).or(() -> in(Slot.SECOND_KEY));
    }
}
