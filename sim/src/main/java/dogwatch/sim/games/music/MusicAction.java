package dogwatch.sim.games.music;

/** What a musician can do. */
public sealed interface MusicAction {
    /** A key, with the time in the song at which it was heard to go down. */
    record Hit(int lane, int songMillis) implements MusicAction {}
}
