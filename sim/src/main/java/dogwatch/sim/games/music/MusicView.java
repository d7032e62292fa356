package dogwatch.sim.games.music;

import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the musicians see.
 *
 * @param seat whose view it is
 * @param now the song's time by the game's clock, in milliseconds; below 0 before it begins
 * @param stands one for each seat
 * @param pay each person's fee, once the song is over
 */
public record MusicView(Song song, int seat, int now, List<PlayerPart> stands, List<Integer> pay) {
    /**
     * One player's part and how it is going.
     *
     * @param grades one for each note of the chart
     * @param strays the presses that hit no note
     * @param last the latest press
     */
    public record PlayerPart(
            Voice instrument,
            List<SongNote> chart,
            List<NoteGrade> grades,
            int strays,
            @Nullable Press last) {
        private static final double STRAY_COST = 0.5;

        /** Returns the points earned so far, out of one for each note. */
        public double points() {
            return Math.max(0, grades.stream().mapToDouble(NoteGrade::worth).sum() - STRAY_COST * strays);
        }

        public int score() {
            return (int) Math.round(MiniGameResult.MAX_SCORE * points() / chart.size());
        }

        public int count(NoteGrade grade) {
            return Collections.frequency(grades, grade);
        }
    }

    /** A key press and its grade. The error is below 0 if it came early. */
    public record Press(int serial, int lane, NoteGrade grade, int errorMillis) {}
}
