package dogwatch.app.format;

import dogwatch.styles.input.Binding;
import dogwatch.styles.input.Input;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.Keymap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Upgrades the keys of a settings file from before version 3, which moved three defaults to make room for the manual.
 * Where the new defaults would clash with the player's own choices, the old ones stay.
 */
final class KeysBeforeTheManual {

    static final int LAST_VERSION = 2;

    private record OldDefault(KeyControl control, String input) {}

    private KeysBeforeTheManual() {}

    /** The named controls are those that the file binds itself. */
    static Keymap upgrade(Keymap read, Set<KeyControl> named) {
        Keymap keys = keep(
                read,
                named,
                Binding.Slot.KEY,
                List.of(new OldDefault(KeyControl.ENGINEERING, "f1"), new OldDefault(KeyControl.GAME_MASTER, "f4")));
        keys = keep(keys, named, Binding.Slot.BUTTON, List.of(new OldDefault(KeyControl.VIEWSCREEN, "pad_lt_start")));
        keys = giveWay(keys, Binding.Slot.KEY, "equals");
        return giveWay(giveWay(keys, Binding.Slot.KEY, "none"), Binding.Slot.BUTTON, "none");
    }

    private static Keymap keep(Keymap read, Set<KeyControl> named, Binding.Slot slot, List<OldDefault> defaults) {
        boolean clashes = Stream.concat(
                        Stream.of(KeyControl.MANUAL), defaults.stream().map(OldDefault::control))
                .anyMatch(control -> !read.conflicts(control, slot).isEmpty());
        Keymap keys = read;
        for (OldDefault old : defaults) {
            if (clashes && !named.contains(old.control())) {
                keys = bound(keys, old.control(), slot, old.input());
            }
        }
        return keys;
    }

    private static Keymap giveWay(Keymap keys, Binding.Slot slot, String instead) {
        return keys.conflicts(KeyControl.MANUAL, slot).isEmpty() ? keys : bound(keys, KeyControl.MANUAL, slot, instead);
    }

    private static Keymap bound(Keymap keys, KeyControl control, Binding.Slot slot, String input) {
        return keys.with(
                control, keys.binding(control).with(slot, Input.parse(input).orElse(null)));
    }
}
