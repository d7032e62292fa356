package dogwatch.sim.games.music;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in the music game. */
public sealed interface MusicAction {
    /** A key press, with the time in the song that the player was hearing when it went down. */
    @StoredAs("hit")
    record Hit(int lane, int songMillis) implements MusicAction {}
}
