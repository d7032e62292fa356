package dogwatch.sim.controls;

/** The colour of a marking. Palettes differ, so a rule or a spoken line names a {@link Symbol}, and never an ink. */
public enum Ink {
    PLAIN,
    MUTED,
    CAUTION,
    INFO,
    GOOD,
    DANGER,
    VIOLET,
    YELLOW,
    PINK
}
