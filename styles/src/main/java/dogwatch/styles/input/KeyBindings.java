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

/** The current mapping from inputs to controls. Nothing else in the product names a key. */
public final class KeyBindings {
    private final ObjectProperty<Keymap> keymap;
    private final BooleanProperty padInUse;
    private final BooleanProperty secondPadInUse;
    /** The number of open screens on which two people can play. */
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

    /** Returns the same bindings, but with prompts that name the given player's keys. */
    public KeyBindings forPlayer(LocalPlayer player) {
        return new KeyBindings(this, player);
    }

    /** Gives a second gamepad to the second player until the subscription ends. Otherwise all pads act as one. */
    public Subscription pair() {
        pairings.set(pairings.get() + 1);
        return () -> pairings.set(pairings.get() - 1);
    }

    public boolean paired() {
        return pairings.get() > 0;
    }

    /** Notes which device a press came from, so that prompts show that device's keys or buttons. */
    public void pressed(Input input) {
        if (paired() && playerOf(input).equals(Optional.of(LocalPlayer.SECOND))) {
            secondPadInUse.set(input instanceof Input.SecondPad);
        } else if (!(input instanceof Input.SecondPad)) {
            padInUse.set(input instanceof Input.Pad);
        }
    }

    /** Returns the player whose control this input is, on a screen where two can play. */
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

    /** Returns text that names keys, recomputed whenever the bindings or the device in use change. */
    public ObservableValue<String> live(Supplier<String> words) {
        return Bindings.createStringBinding(words::get, keymap, padInUse, secondPadInUse, pairings);
    }

    /** Returns the input that a prompt shows. A second direction that the device lacks falls back to the first. */
    public Optional<Input> shown(KeyControl asked) {
        KeyControl control = reader.own(asked);
        Binding binding = keymap.get().binding(control);
        if (paired() && LocalPlayer.SECOND.own().contains(control)) {
            return secondPadInUse.get()
                    ? keymap.get().binding(LocalPlayer.asFirstPlayer(control)).in(Binding.Slot.BUTTON)
                    : binding.anyKey();
        }
        Optional<Input> own = padInUse.get() ? binding.in(Binding.Slot.BUTTON) : binding.anyKey();
        int second = KeyControl.SECOND_ARROWS.indexOf(control);
        return own.or(() ->
                second < 0 ? binding.anyKey() : forPlayer(LocalPlayer.FIRST).shown(KeyControl.ARROWS.get(second)));
    }

    /** Returns a control's key, for driving the console from code. Its first key must have a key code. */
    public KeyCode key(KeyControl control) {
        return ((Input.Key) keymap.get().binding(control).anyKey().orElseThrow()).code();
    }

    public boolean is(KeyEvent event, KeyControl control) {
        return controls(event).contains(control);
    }

    /** Returns the controls that a key event stands for. Typing in a text field triggers none. */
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
