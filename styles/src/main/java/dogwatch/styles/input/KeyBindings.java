package dogwatch.styles.input;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.text.Texts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Which key stands for which control. Nothing else in the product names a key. */
public final class KeyBindings {
    private final Map<KeyControl, KeyCode> keys = new EnumMap<>(KeyControl.class);

    private KeyBindings() {}

    public static KeyBindings standard() {
        KeyBindings bindings = new KeyBindings();
        for (KeyControl control : KeyControl.values()) {
            bindings.keys.put(control, control.standardKey());
        }
        return bindings;
    }

    public KeyCode key(KeyControl control) {
        return requireNonNull(keys.get(control));
    }

    public boolean is(KeyEvent event, KeyControl control) {
        return key(control) == event.getCode();
    }

    public List<KeyControl> controls(KeyCode key) {
        return keys.keySet().stream().filter(control -> key(control) == key).toList();
    }

    public String name(KeyControl control, Texts texts) {
        KeyCode key = key(control);
        return texts.find("key." + Keys.of(key)).orElse(key.getName());
    }

    /** One name for a group of controls, as in "W S" or "Arrows". */
    public String name(List<KeyControl> controls, Texts texts) {
        if (controls.equals(KeyControl.ARROWS)
                && controls.stream().allMatch(control -> key(control).isArrowKey())) {
            return texts.get("key.arrows");
        }
        return controls.stream().map(control -> name(control, texts)).collect(Collectors.joining(" "));
    }
}
