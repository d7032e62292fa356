package dogwatch.styles.input;

/** Somewhere that keys are listened for. Two controls can share a key so long as they share no place. */
public enum KeyPlace {
    MENUS,
    ENGINEERING,
    SENSORS,
    LIFE_SUPPORT,
    GAME_MASTER,
    /** Games that are worked with directions. */
    GAMES,
    /** Games that are played on squares, in eight directions. */
    SQUARE_GAMES,
    /** Games that are worked with two sets of directions. */
    TWO_HANDED_GAMES,
    /** Games that hand keys out to the things on their board. */
    SLOT_GAMES,
    /** The deck and its games, where each of two players has directions and two buttons. */
    OFF_WATCH
}
