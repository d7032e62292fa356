package dogwatch.styles.input;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Subscription;

/** Which press stands for which control, as of now. Nothing else in the product names a key. */
public final class KeyBindings {
    private final ObjectProperty<Keymap> keymap;
    private final BooleanProperty padInUse;
    private final BooleanProperty secondPadInUse;
    /** How many screens are open on which two can play. */
    private final IntegerProperty pairings;

    private final LocalPlayer reader;

    public KeyBindings(Keymap first) {
        keymap = new SimpleObjectProperty<>(first);
        padInUse = new SimpleBooleanProperty();
        secondPadInUse = new SimpleBooleanProperty();
        pairings = new SimpleIntegerProperty();
        reader = LocalPlayer.FIRST;
    }

    private KeyBindings(KeyBindings shared, LocalPlayer reader) {
        keymap = shared.keymap;
        padInUse = shared.padInUse;
        secondPadInUse = shared.secondPadInUse;
        pairings = shared.pairings;
        this.reader = reader;
    }

    /** The same bindings, whose prompts name that player's own keys. */
    public KeyBindings readBy(LocalPlayer player) {
        return new KeyBindings(this, player);
    }

    /** Until it is given back, a second gamepad is the second player's. At other times all pads act as one. */
    public Subscription pair() {
        pairings.set(pairings.get() + 1);
        return () -> pairings.set(pairings.get() - 1);
    }

    public boolean paired() {
        return pairings.get() > 0;
    }

    /** Notes which device the press came from, for the prompts. */
    public void pressed(Input input) {
        if (paired() && playerOf(input).equals(Optional.of(LocalPlayer.SECOND))) {
            secondPadInUse.set(input instanceof Input.SecondPad);
        } else if (!(input instanceof Input.SecondPad)) {
            padInUse.set(input instanceof Input.Pad);
        }
    }

    /** Whose press it is, where two can play. */
    public Optional<LocalPlayer> playerOf(Input input) {
        return controls(input).stream()
                .flatMap(control -> LocalPlayer.of(control).stream())
                .findFirst();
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
        return Bindings.createStringBinding(words::get, keymap, padInUse, secondPadInUse, pairings);
    }

    /** What a prompt shows for the control. A second direction that the device lacks gives way to the first. */
    public Optional<Input> shown(KeyControl asked) {
        KeyControl control = reader.own(asked);
        Binding binding = keymap.get().binding(control);
        if (paired() && LocalPlayer.SECOND.own().contains(control)) {
            return secondPadInUse.get()
                    ? keymap.get().binding(LocalPlayer.plain(control)).in(Binding.Slot.BUTTON)
                    : binding.anyKey();
        }
        Optional<Input> own = padInUse.get() ? binding.in(Binding.Slot.BUTTON) : binding.anyKey();
        int second = KeyControl.SECOND_ARROWS.indexOf(control);
        return own.or(
                () -> second < 0 ? binding.anyKey() : readBy(LocalPlayer.FIRST).shown(KeyControl.ARROWS.get(second)));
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
        if (input instanceof Input.SecondPad pad) {
            return controls(new Input.Pad(pad.button(), false)).stream()
                    .map(LocalPlayer.SECOND::own)
                    .toList();
        }
        return keymap.get().controls(input);
    }
}
