package dogwatch.styles.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of two people at one console. Each has four directions and two buttons of their own. */
public enum LocalPlayer {
    FIRST,
    SECOND;

    /** A player's controls, under the names that the first player has for them. */
    public static final List<KeyControl> CONTROLS = List.of(
            KeyControl.UP, KeyControl.DOWN, KeyControl.LEFT, KeyControl.RIGHT, KeyControl.ACTION, KeyControl.OPTION);

    private static final List<KeyControl> SECOND_CONTROLS = List.of(
            KeyControl.SECOND_UP,
            KeyControl.SECOND_DOWN,
            KeyControl.SECOND_LEFT,
            KeyControl.SECOND_RIGHT,
            KeyControl.SECOND_ACTION,
            KeyControl.SECOND_OPTION);

    /** Whose it is; empty for a control that belongs to both, such as pause. */
    public static Optional<LocalPlayer> of(KeyControl control) {
        return Stream.of(values())
                .filter(player -> player.own().contains(control))
                .findFirst();
    }

    /** The control under the first player's name for it. */
    public static KeyControl plain(KeyControl control) {
        int place = SECOND_CONTROLS.indexOf(control);
        return place < 0 ? control : CONTROLS.get(place);
    }

    /** This player's own control for one that is given under the first player's name. */
    public KeyControl own(KeyControl plain) {
        int place = CONTROLS.indexOf(plain);
        return place < 0 ? plain : own().get(place);
    }

    public List<KeyControl> own() {
        return this == FIRST ? CONTROLS : SECOND_CONTROLS;
    }

    public LocalPlayer other() {
        return this == FIRST ? SECOND : FIRST;
    }
}
