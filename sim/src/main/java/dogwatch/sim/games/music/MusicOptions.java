package dogwatch.sim.games.music;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongChoice;
import dogwatch.sim.song.Songbook;
import dogwatch.sim.song.Voice;
import java.util.List;

/**
 * The settings of one performance.
 *
 * @param gapMillis the least time between two notes that a player is given; the band plays those in between
 * @param charisma the charisma of each person who is to be paid, in seat order
 */
public record MusicOptions(SongChoice booking, int gapMillis, int creditsPerMinute, List<Integer> charisma) {
    private static final List<Integer> GAPS = List.of(600, 420, 230, 160, 0);
    private static final int BASE_CREDITS_PER_MINUTE = 10;
    private static final int CREDITS_PER_MINUTE_PER_DIFFICULTY = 4;
    private static final int MOST_CREDITS_PER_MINUTE = 1000;

    public MusicOptions {
        Numbers.require("gap_millis", gapMillis, 0, Song.LONGEST_MILLIS);
        Numbers.require("credits_per_minute", creditsPerMinute, 0, MOST_CREDITS_PER_MINUTE);
        charisma = List.copyOf(charisma);
    }

    static MusicOptions of(int difficulty, List<LoungePlayer> patrons) {
        int level = Difficulty.index(difficulty);
        return new MusicOptions(
                new SongChoice(Songbook.SONGS.get(level), Voice.LEAD),
                GAPS.get(level),
                BASE_CREDITS_PER_MINUTE + CREDITS_PER_MINUTE_PER_DIFFICULTY * difficulty,
                patrons.stream().map(LoungePlayer::charisma).toList());
    }
}
