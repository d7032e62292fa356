package dogwatch.app.ui.songs;

import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import java.util.IntSummaryStatistics;
import java.util.List;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;

/** A piano roll of the start of a song's lead. All strips share a time scale, so a busy song looks busy. */
final class MelodyStrip extends Pane {
    static final double WIDTH = 240;

    private static final double HEIGHT = 48;
    private static final double SHOWN_MILLIS = 8000;
    private static final double NOTE_HEIGHT = 6;
    private static final double NOTE_GAP = 1.5;
    private static final double SHORTEST_NOTE = 3;

    MelodyStrip(Look look, Song song) {
        setMinSize(WIDTH, HEIGHT);
        setMaxSize(WIDTH, HEIGHT);
        List<SongNote> lead = song.of(Voice.LEAD);
        int start = lead.get(0).at();
        List<SongNote> opening =
                lead.stream().filter(note -> note.at() - start < SHOWN_MILLIS).toList();
        IntSummaryStatistics pitches =
                opening.stream().mapToInt(SongNote::pitch).summaryStatistics();
        double range = Math.max(1, pitches.getMax() - pitches.getMin());
        for (SongNote note : opening) {
            double left = WIDTH * (note.at() - start) / SHOWN_MILLIS;
            double length = Math.min(WIDTH - left, WIDTH * note.length() / SHOWN_MILLIS) - NOTE_GAP;
            double top = (HEIGHT - NOTE_HEIGHT) * (pitches.getMax() - note.pitch()) / range;
            Rectangle mark = new Rectangle(left, top, Math.max(SHORTEST_NOTE, length), NOTE_HEIGHT);
            mark.setArcWidth(NOTE_HEIGHT);
            mark.setArcHeight(NOTE_HEIGHT);
            mark.setFill(look.color(Tone.PINK));
            getChildren().add(mark);
        }
    }
}
