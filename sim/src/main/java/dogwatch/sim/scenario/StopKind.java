package dogwatch.sim.scenario;

/** What a stop on a campaign's chart is. */
public enum StopKind {
    /** Nothing is known of it. */
    UNKNOWN,
    /** Someone is calling from there. */
    SIGNAL,
    /** There is salvage to pick up. */
    WRECK,
    /** A trading post, which sells parts and repairs at a mark-up. */
    OUTPOST,
    /** A quiet place, where the hands mend the ship for nothing. */
    ANCHORAGE,
    PORT
}
