package dogwatch.stations.controls;

/** What working a control comes to. */
public enum Answer {
    DONE,
    /** It already stands so, or is at the end of its travel. */
    UNCHANGED,
    /** The ship will not have it, and will say why. */
    REFUSED
}
