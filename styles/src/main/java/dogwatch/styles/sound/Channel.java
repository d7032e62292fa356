package dogwatch.styles.sound;

/** The kinds of sound, each with a volume of its own. */
public enum Channel {
    /** The sounds of controls and games. */
    INTERFACE,
    /** The ship's alarms. */
    ALERTS,
    HUM
}
