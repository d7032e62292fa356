package dogwatch.styles.input;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One of two people at one console. Each has four directions and two buttons of their own. */
public enum LocalPlayer {
    FIRST,
    SECOND;

    /** A player's controls, as the first player's constants. */
    public static final List<KeyControl> CONTROLS = List.of(
            KeyControl.UP, KeyControl.DOWN, KeyControl.LEFT, KeyControl.RIGHT, KeyControl.ACTION, KeyControl.OPTION);

    private static final List<KeyControl> SECOND_CONTROLS = List.of(
            KeyControl.SECOND_UP,
            KeyControl.SECOND_DOWN,
            KeyControl.SECOND_LEFT,
            KeyControl.SECOND_RIGHT,
            KeyControl.SECOND_ACTION,
            KeyControl.SECOND_OPTION);

    /** Returns the player who owns a control, or empty for a shared one such as Pause. */
    public static Optional<LocalPlayer> of(KeyControl control) {
        return Stream.of(values())
                .filter(player -> player.own().contains(control))
                .findFirst();
    }

    /** Converts a second player's control to the first player's equivalent. Others are returned unchanged. */
    public static KeyControl asFirstPlayer(KeyControl control) {
        int place = SECOND_CONTROLS.indexOf(control);
        return place < 0 ? control : CONTROLS.get(place);
    }

    /** Converts a first player's control to this player's equivalent. */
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
