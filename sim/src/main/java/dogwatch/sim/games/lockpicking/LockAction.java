package dogwatch.sim.games.lockpicking;

/** What a picker can do. */
public sealed interface LockAction {
    /** Bends the clip in hand to a shape, and tries it. */
    record Try(Bend bend) implements LockAction {}

    /** Throws the clip in hand away for a straight one. */
    record NewClip() implements LockAction {}
}
