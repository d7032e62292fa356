package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in lockpicking. */
public sealed interface LockpickingAction {
    /** Bends the clip in hand to a shape, and tries it. */
    @StoredAs("try")
    record Try(ClipShape bend) implements LockpickingAction {}

    /** Throws the clip in hand away for a straight one. */
    @StoredAs("new_clip")
    record NewClip() implements LockpickingAction {}
}
