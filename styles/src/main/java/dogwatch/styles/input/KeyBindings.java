package dogwatch.styles.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Which press stands for which control, as of now. Nothing else in the product names a key. */
public final class KeyBindings {
    private final ObjectProperty<Keymap> keymap = new SimpleObjectProperty<>();
    private final BooleanProperty padInUse = new SimpleBooleanProperty();

    public KeyBindings(Keymap first) {
        keymap.set(first);
    }

    public void use(Keymap next) {
        keymap.set(next);
    }

    /** Whether the last press came from a gamepad, whose buttons the prompts then show. */
    public BooleanProperty padInUse() {
        return padInUse;
    }

    /** Words that name keys, kept up to date. */
    public ObservableValue<String> live(Supplier<String> words) {
        return Bindings.createStringBinding(words::get, keymap, padInUse);
    }

    /** What a prompt shows for the control. A second direction that the device lacks gives way to the first. */
    public Optional<Input> shown(KeyControl control) {
        Binding binding = keymap.get().binding(control);
        Optional<Input> own = padInUse.get() ? binding.in(Binding.Slot.BUTTON) : binding.anyKey();
        int second = KeyControl.SECOND_ARROWS.indexOf(control);
        return own.or(() -> second < 0 ? binding.anyKey() : shown(KeyControl.ARROWS.get(second)));
    }

    /** For driving the console from code. The control's first key must be one that has a name. */
    public KeyCode key(KeyControl control) {
        return ((Input.Key) keymap.get().binding(control).anyKey().orElseThrow()).code();
    }

    public boolean is(KeyEvent event, KeyControl control) {
        return controls(event).contains(control);
    }

    /** What is typed into a text box works no control. */
    public List<KeyControl> controls(KeyEvent event) {
        return Input.of(event)
                .filter(input -> !(input.types() && event.getTarget() instanceof TextInputControl))
                .map(this::controls)
                .orElse(List.of());
    }

    public List<KeyControl> controls(Input input) {
        return keymap.get().controls(input);
    }
}
