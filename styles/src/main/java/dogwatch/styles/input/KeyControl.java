package dogwatch.styles.input;

import dogwatch.sim.contract.Station;
import java.util.EnumSet;
import java.util.List;
import javafx.scene.input.KeyCode;

/** What a key means. A key may stand for several controls; each screen listens only for its own. */
public enum KeyControl {
    UP(KeyCode.UP),
    DOWN(KeyCode.DOWN),
    LEFT(KeyCode.LEFT),
    RIGHT(KeyCode.RIGHT),
    /** The other hand's directions. */
    SECOND_UP(KeyCode.W),
    SECOND_DOWN(KeyCode.S),
    SECOND_LEFT(KeyCode.A),
    SECOND_RIGHT(KeyCode.D),
    ACTION(KeyCode.SPACE),
    UNDO(KeyCode.BACK_SPACE),
    NEXT(KeyCode.TAB),
    FINE(KeyCode.SHIFT),
    CONFIRM(KeyCode.ENTER),
    BACK(KeyCode.ESCAPE),
    PAUSE(KeyCode.P),
    RETRY(KeyCode.R),
    BY_HAND(KeyCode.H),
    SKIP_AHEAD(KeyCode.N),
    ENGINEERING(KeyCode.F1),
    SENSORS(KeyCode.F2),
    LIFE_SUPPORT(KeyCode.F3),
    GAME_MASTER(KeyCode.F4),
    VIEWSCREEN(KeyCode.F5),
    OBJECTIVES(KeyCode.O),
    FULL_SCREEN(KeyCode.F11),

    /** Less and more of a panel's second quantity, such as coolant or the tuner. */
    LESS(KeyCode.Q),
    MORE(KeyCode.E),
    BREAKER(KeyCode.B),
    LOCK(KeyCode.L),
    RELAY(KeyCode.R),
    SENSOR_MODE(KeyCode.X),
    NEXT_DOOR(KeyCode.E),
    VENT(KeyCode.V),
    FOAM(KeyCode.F),
    SCRUBBER(KeyCode.C),

    PICK_1(KeyCode.DIGIT1),
    PICK_2(KeyCode.DIGIT2),
    PICK_3(KeyCode.DIGIT3),
    PICK_4(KeyCode.DIGIT4),
    PICK_5(KeyCode.DIGIT5),
    PICK_6(KeyCode.DIGIT6),
    PICK_7(KeyCode.DIGIT7),
    PICK_8(KeyCode.DIGIT8),
    SLOT_1(KeyCode.Q),
    SLOT_2(KeyCode.W),
    SLOT_3(KeyCode.E),
    SLOT_4(KeyCode.R),
    SLOT_5(KeyCode.A),
    SLOT_6(KeyCode.S),
    SLOT_7(KeyCode.D),
    SLOT_8(KeyCode.F),
    SLOT_9(KeyCode.Z),
    SLOT_10(KeyCode.X),
    SLOT_11(KeyCode.C),
    SLOT_12(KeyCode.V);

    public static final List<KeyControl> ARROWS = List.of(UP, DOWN, LEFT, RIGHT);

    /** Keys that a game hands out to things on its board, in three rows of four. */
    public static final List<KeyControl> SLOTS = List.copyOf(EnumSet.range(SLOT_1, SLOT_12));

    /** The number keys, with which a panel picks a preset, a class of contact or a person. */
    public static final List<KeyControl> PICKS = List.copyOf(EnumSet.range(PICK_1, PICK_8));

    private final KeyCode standardKey;

    KeyControl(KeyCode standardKey) {
        this.standardKey = standardKey;
    }

    public static KeyControl of(Station station) {
        return switch (station) {
            case ENGINEERING -> ENGINEERING;
            case SENSORS -> SENSORS;
            case LIFE_SUPPORT -> LIFE_SUPPORT;
        };
    }

    /** Whether holding its key should go on working it, as it does a fader and does not a switch. */
    public boolean repeats() {
        return switch (this) {
            case UP, DOWN, LEFT, RIGHT, SECOND_UP, SECOND_DOWN, SECOND_LEFT, SECOND_RIGHT, LESS, MORE, NEXT -> true;
            default -> false;
        };
    }

    KeyCode standardKey() {
        return standardKey;
    }
}
