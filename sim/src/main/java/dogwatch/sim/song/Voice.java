package dogwatch.sim.song;

import java.util.List;

/** The parts of the band that can play a note. */
public enum Voice {
    LEAD,
    BASS,
    CHORDS,
    KICK,
    SNARE,
    HAT;

    /** The voices that a player can take. */
    public static final List<Voice> INSTRUMENTS = List.of(LEAD, BASS);
}
