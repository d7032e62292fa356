package dogwatch.sim.song;

import dogwatch.sim.contract.Keys;

/** A song, and the instrument of whoever has the first seat. */
public record SongChoice(Song song, Voice instrument) {
    public SongChoice {
        if (!Voice.INSTRUMENTS.contains(instrument)) {
            throw new IllegalArgumentException("nobody can play the " + Keys.of(instrument));
        }
    }
}
