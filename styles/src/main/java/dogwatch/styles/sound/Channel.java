package dogwatch.styles.sound;

/** The kinds of sound, each with a volume of its own. */
public enum Channel {
    /** Controls and games. */
    INTERFACE,
    /** The ship's calls for attention. */
    ALERTS,
    HUM
}
