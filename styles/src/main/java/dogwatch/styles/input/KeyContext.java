package dogwatch.styles.input;

/** A context in which keys are handled. Two controls can share a key if they share no context. */
public enum KeyContext {
    MENUS,
    ENGINEERING,
    SENSORS,
    LIFE_SUPPORT,
    COMMAND,
    GAME_MASTER,
    /** Games that are played with one set of directions. */
    GAMES,
    /** Games that are played on a grid, in eight directions. */
    SQUARE_GAMES,
    /** Games that are played with two sets of directions. */
    TWO_HANDED_GAMES,
    /** Games that assign keys to the things on their board. */
    SLOT_GAMES,
    /** The deck and its games, where each of two players has directions and two buttons. */
    OFF_WATCH
}
