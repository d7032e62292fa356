package dogwatch.viewmodels.kit;

/** The result of operating a control. */
public enum ControlResult {
    DONE,
    /** The control is already in that position, or at the end of its travel. */
    UNCHANGED,
    /** The ship will refuse the command, and report why. */
    REFUSED
}
