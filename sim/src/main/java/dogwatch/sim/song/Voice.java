package dogwatch.sim.song;

import java.util.List;

/** Who in the band has a note. */
public enum Voice {
    LEAD,
    BASS,
    CHORDS,
    KICK,
    SNARE,
    HAT;

    /** Those that a player can take. */
    public static final List<Voice> INSTRUMENTS = List.of(LEAD, BASS);
}
