package dogwatch.sim.games.music;

import dogwatch.sim.contract.StoredAs;

/** What a musician can do. */
public sealed interface MusicAction {
    /** A key, with the time in the song at which it was heard to go down. */
    @StoredAs("hit")
    record Hit(int lane, int songMillis) implements MusicAction {}
}
