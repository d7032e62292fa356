package dogwatch.sim.song;

import dogwatch.sim.contract.Numbers;

/**
 * Says that a song has a recorded sound. It holds no path, because it travels in recordings and to other machines. The
 * rules never use it.
 *
 * @param id a fingerprint of the song, by which the machine that chose the song finds the sound again
 * @param startMillis the song's time at which the sound begins
 */
public record SongAudio(String id, int startMillis) {
    private static final int LONGEST_ID = 64;

    public SongAudio {
        Numbers.require("the id's length", id.length(), 1, LONGEST_ID);
        Numbers.require("start_millis", startMillis, 0, Song.LONGEST_MILLIS);
    }
}
