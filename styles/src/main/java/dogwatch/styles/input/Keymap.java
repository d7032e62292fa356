package dogwatch.styles.input;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;

/** A preset and the player's changes to it. Only changes are stored, so new controls get their default keys. */
public record Keymap(KeyPreset preset, Map<KeyControl, Binding> changes) {
    public Keymap {
        changes = Map.copyOf(changes);
    }

    public static Keymap of(KeyPreset preset) {
        return new Keymap(preset, Map.of());
    }

    public Binding binding(KeyControl control) {
        return changes.getOrDefault(control, preset.binding(control));
    }

    public Keymap with(KeyControl control, Binding binding) {
        Map<KeyControl, Binding> next = new EnumMap<>(KeyControl.class);
        next.putAll(changes);
        next.put(control, binding);
        next.remove(control, preset.binding(control));
        return new Keymap(preset, next);
    }

    /** Switches preset. The player's changes are kept, unless they would make the menus unusable. */
    public Keymap withPreset(KeyPreset next) {
        Keymap carried = new Keymap(next, changes);
        return carried.usable() ? carried : of(next);
    }

    public List<KeyControl> controls(Input input) {
        return Stream.of(KeyControl.values())
                .filter(control -> binding(control).has(input))
                .toList();
    }

    /** Returns the other controls that the same input would trigger on some screen. */
    public List<KeyControl> conflicts(KeyControl control, Binding.Slot slot) {
        return binding(control).in(slot).map(this::controls).orElse(List.of()).stream()
                .filter(other -> other != control && control.sharesAPlaceWith(other))
                .toList();
    }

    /** Returns the controls that have a conflict. */
    public List<KeyControl> inConflict() {
        return Stream.of(KeyControl.values())
                .filter(control -> Stream.of(Binding.Slot.values())
                        .anyMatch(slot -> !conflicts(control, slot).isEmpty()))
                .toList();
    }

    /** Returns whether the menus can still be used, so that the player can fix any other mistake. */
    public boolean usable() {
        return Stream.of(KeyControl.values())
                        .filter(KeyControl::essential)
                        .allMatch(control -> binding(control).anyKey().isPresent())
                && Stream.of(KeyControl.BACK, KeyControl.FULL_SCREEN, KeyControl.MANUAL)
                        .noneMatch(this::takesAMenuKey);
    }

    /**
     * Returns whether a control takes Confirm's inputs or Tab. Back, Full Screen and Manual must not, as they are handled
     * before the focused control.
     */
    private boolean takesAMenuKey(KeyControl first) {
        Stream<Input> confirming =
                Stream.of(Binding.Slot.values()).flatMap(slot -> binding(KeyControl.CONFIRM).in(slot).stream());
        return Stream.concat(confirming, Stream.of(new Input.Key(KeyCode.TAB))).anyMatch(binding(first)::has);
    }
}
