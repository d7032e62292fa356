package dogwatch.styles.input;

import dogwatch.sim.contract.Station;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What a key means. A key may stand for several controls; each screen listens only for its own. */
public enum KeyControl {
    UP,
    DOWN,
    LEFT,
    RIGHT,
    ACTION,
    /** A player's second button, used off watch. */
    OPTION,
    CONFIRM,
    BACK,
    PAUSE,
    NEXT,
    UNDO,
    FINE,
    RETRY,
    /** The second set of directions, for the other hand or the second player. */
    SECOND_UP,
    SECOND_DOWN,
    SECOND_LEFT,
    SECOND_RIGHT,
    SECOND_ACTION,
    SECOND_OPTION,

    /** The look controls pan a screen that the UI scale has made larger than the window. */
    LOOK_UP,
    LOOK_DOWN,
    LOOK_LEFT,
    LOOK_RIGHT,
    FULL_SCREEN,
    /** Opens the manual at the page for where the player is, or closes it. */
    MANUAL,
    /** Acts on the task at the top of the list. */
    PLAY,
    BY_HAND,
    /** The answers choose a row of the open card. A gamepad moves to a row and presses it instead. */
    ANSWER_1,
    ANSWER_2,
    ANSWER_3,
    ANSWER_4,
    NEXT_CARD,
    REPAIR,
    SKIP_AHEAD,
    ENGINEERING,
    SENSORS,
    LIFE_SUPPORT,
    COMMAND,
    /** Takes a free hand. */
    HAND,
    GAME_MASTER,
    VIEWSCREEN,
    OBJECTIVES,
    /** Less and More adjust a panel's second quantity, such as coolant or the tuner. */
    LESS,
    MORE,
    BREAKER,
    LOCK,
    RELAY,
    SENSOR_MODE,
    NEXT_DOOR,
    VENT,
    FOAM,
    SCRUBBER,
    /** What a hand does, besides walking and the Action key. */
    TAKE_TOOL,
    KNOCK,
    CRANK,
    STOP_WORK,
    /** The refits of the station in view, from the top. A gamepad moves to one and presses it instead. */
    REFIT_1,
    REFIT_2,
    REFIT_3,
    REFIT_4,
    /** The answers to an invitation to a game between consoles. A gamepad moves to a button and presses it instead. */
    JOIN,
    DECLINE,
    /** The buttons of a campaign's chart and port. */
    DOCK,
    JOURNAL,
    OFF_WATCH,
    PICK_1,
    PICK_2,
    PICK_3,
    PICK_4,
    PICK_5,
    PICK_6,
    PICK_7,
    PICK_8,
    SLOT_1,
    SLOT_2,
    SLOT_3,
    SLOT_4,
    SLOT_5,
    SLOT_6,
    SLOT_7,
    SLOT_8,
    SLOT_9,
    SLOT_10,
    SLOT_11,
    SLOT_12,
    /** The eight directions of a grid-based game, in addition to the arrows. */
    STEP_N,
    STEP_E,
    STEP_S,
    STEP_W,
    STEP_NE,
    STEP_SE,
    STEP_SW,
    STEP_NW,
    WAIT,
    EXPLORE;

    public static final List<KeyControl> ARROWS = List.of(UP, DOWN, LEFT, RIGHT);
    public static final List<KeyControl> SECOND_ARROWS = List.of(SECOND_UP, SECOND_DOWN, SECOND_LEFT, SECOND_RIGHT);
    public static final List<KeyControl> LOOKS = List.of(LOOK_UP, LOOK_DOWN, LOOK_LEFT, LOOK_RIGHT);

    /** Keys that a game assigns to things on its board, in three rows of four. */
    public static final List<KeyControl> SLOTS = List.copyOf(EnumSet.range(SLOT_1, SLOT_12));

    /** The number keys, with which a panel picks a preset, a class of contact or a person. */
    public static final List<KeyControl> PICKS = List.copyOf(EnumSet.range(PICK_1, PICK_8));

    public static final List<KeyControl> ANSWERS = List.copyOf(EnumSet.range(ANSWER_1, ANSWER_4));

    public static final List<KeyControl> REFITS = List.copyOf(EnumSet.range(REFIT_1, REFIT_4));

    public static KeyControl of(Station station) {
        return valueOf(station.name());
    }

    /** Returns whether a held key auto-repeats this control, as it should for a fader but not for a switch. */
    public boolean repeats() {
        return ARROWS.contains(this)
                || SECOND_ARROWS.contains(this)
                || LOOKS.contains(this)
                || this == LESS
                || this == MORE
                || this == NEXT;
    }

    /** Returns whether this control needs a key for the settings to stay reachable by keyboard. */
    public boolean essential() {
        return this == CONFIRM || this == BACK;
    }

    boolean sharesAPlaceWith(KeyControl other) {
        return !Collections.disjoint(places(), other.places());
    }

    private Set<KeyContext> places() {
        Set<KeyContext> stations = EnumSet.range(KeyContext.ENGINEERING, KeyContext.COMMAND);
        return switch (this) {
            case UP, DOWN, LEFT, RIGHT, BACK, PAUSE, FULL_SCREEN, MANUAL -> EnumSet.allOf(KeyContext.class);
            case ACTION ->
                EnumSet.complementOf(EnumSet.of(KeyContext.MENUS, KeyContext.CAMPAIGN, KeyContext.GAME_MASTER));
            case CONFIRM -> EnumSet.of(KeyContext.MENUS, KeyContext.CAMPAIGN, KeyContext.GAME_MASTER);
            case JOIN, DECLINE -> EnumSet.complementOf(EnumSet.range(KeyContext.GAMES, KeyContext.SLOT_GAMES));
            case RETRY -> EnumSet.of(KeyContext.MENUS);
            case DOCK, JOURNAL, OFF_WATCH -> EnumSet.of(KeyContext.CAMPAIGN);
            case NEXT -> EnumSet.range(KeyContext.MENUS, KeyContext.SQUARE_GAMES);
            case UNDO -> EnumSet.of(KeyContext.GAME_MASTER, KeyContext.GAMES);
            case FINE ->
                EnumSet.of(
                        KeyContext.SQUARE_GAMES,
                        KeyContext.ENGINEERING,
                        KeyContext.SENSORS,
                        KeyContext.TWO_HANDED_GAMES);
            case SECOND_UP, SECOND_DOWN, SECOND_LEFT, SECOND_RIGHT ->
                EnumSet.of(
                        KeyContext.ENGINEERING,
                        KeyContext.SENSORS,
                        KeyContext.LIFE_SUPPORT,
                        KeyContext.HAND,
                        KeyContext.COMMAND,
                        KeyContext.TWO_HANDED_GAMES,
                        KeyContext.OFF_WATCH);
            case OPTION, SECOND_ACTION, SECOND_OPTION -> EnumSet.of(KeyContext.OFF_WATCH);
            case LOOK_UP, LOOK_DOWN, LOOK_LEFT, LOOK_RIGHT -> EnumSet.range(KeyContext.MENUS, KeyContext.GAME_MASTER);
            case PLAY, BY_HAND, SKIP_AHEAD, ENGINEERING, SENSORS, LIFE_SUPPORT, COMMAND, HAND, OBJECTIVES -> stations;
            case PICK_1, PICK_2, PICK_3, PICK_4, PICK_5, PICK_6, PICK_7, PICK_8 -> {
                stations.add(KeyContext.CREW_GAMES);
                yield stations;
            }
            case ANSWER_1, ANSWER_2, ANSWER_3, ANSWER_4, NEXT_CARD, REPAIR -> stations;
            case REFIT_1, REFIT_2, REFIT_3, REFIT_4 -> stations;
            case GAME_MASTER, VIEWSCREEN -> EnumSet.range(KeyContext.ENGINEERING, KeyContext.GAME_MASTER);
            case LESS, MORE ->
                EnumSet.of(
                        KeyContext.ENGINEERING,
                        KeyContext.SENSORS,
                        KeyContext.HAND,
                        KeyContext.COMMAND,
                        KeyContext.CREW_GAMES);
            case TAKE_TOOL, KNOCK, CRANK, STOP_WORK -> EnumSet.of(KeyContext.HAND);
            case BREAKER -> EnumSet.of(KeyContext.ENGINEERING);
            case LOCK, RELAY, SENSOR_MODE -> EnumSet.of(KeyContext.SENSORS);
            case NEXT_DOOR, VENT, FOAM, SCRUBBER -> EnumSet.of(KeyContext.LIFE_SUPPORT);
            case SLOT_1, SLOT_2, SLOT_3, SLOT_4, SLOT_5, SLOT_6, SLOT_7, SLOT_8, SLOT_9, SLOT_10, SLOT_11, SLOT_12 ->
                EnumSet.of(KeyContext.SLOT_GAMES);
            case STEP_N, STEP_E, STEP_S, STEP_W, STEP_NE, STEP_SE, STEP_SW, STEP_NW, WAIT, EXPLORE ->
                EnumSet.of(KeyContext.SQUARE_GAMES);
        };
    }

    /** A context in which keys are handled. Two controls can share a key if they share no context. */
    private enum KeyContext {
        MENUS,
        /** The screens between a campaign's legs. */
        CAMPAIGN,
        ENGINEERING,
        SENSORS,
        LIFE_SUPPORT,
        HAND,
        COMMAND,
        GAME_MASTER,
        /** Games that are played with one set of directions. */
        GAMES,
        /** Games that are played on a panel of controls, with a list of things to say. */
        CREW_GAMES,
        /** Games that are played on a grid, in eight directions. */
        SQUARE_GAMES,
        /** Games that are played with two sets of directions. */
        TWO_HANDED_GAMES,
        /** Games that assign keys to the things on their board. */
        SLOT_GAMES,
        /** The deck and its games, where each of two players has directions and two buttons. */
        OFF_WATCH
    }
}
