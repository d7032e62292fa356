package dogwatch.stations.kit;

/** What working a control comes to. */
public enum ControlResult {
    DONE,
    /** It already stands so, or is at the end of its travel. */
    UNCHANGED,
    /** The ship will not have it, and will say why. */
    REFUSED
}
