package dogwatch.fx.games.music;

import static java.util.Objects.requireNonNull;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.song.Song;
import dogwatch.sim.song.SongNote;
import dogwatch.sim.song.Voice;
import dogwatch.styles.art.Art;
import dogwatch.styles.motion.Ease;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The band, who move as they play, and a crowd that cheers or leaves according to the performance. */
final class Bandstand {
    private static final double BAND_Y = 372;
    private static final double DRUMMER_Y = 286;
    private static final double WIDEST_SPREAD = 200;
    private static final double SPREAD_SHARE = 0.31;
    private static final double CROWD_Y = 618;
    private static final double CROWD_PITCH = 70;
    private static final double ROW_STAGGER = 16;
    private static final int LOOKS = 4;
    private static final double JUMP = 12;
    private static final double JUMP_SECONDS = 0.9;
    private static final double STROKE_MILLIS = 130;
    private static final double CHEERING_FROM = 0.55;
    private static final double EMPTY_BELOW = 0.4;
    /** The golden ratio, which spreads the fans' keenness evenly with no visible pattern. */
    private static final double GOLDEN = 0.618;

    /** A figure with one picture at rest and another for striking a note or cheering. */
    private record Figure(Entity rest, Entity stroke, Vec at) {
        void pose(boolean shown, boolean striking, double rise) {
            rest.setVisible(shown && !striking);
            stroke.setVisible(shown && striking);
            rest.setY(at.y() - rise);
            stroke.setY(at.y() - rise);
        }
    }

    private final BoardContext<?> context;
    private final Map<Voice, Figure> band = new EnumMap<>(Voice.class);
    private final Map<Voice, int[]> onsets = new EnumMap<>(Voice.class);
    private final List<Figure> crowd = new ArrayList<>();
    private double age;

    /** Creates the bandstand between the x coordinates {@code from} and {@code to}. */
    Bandstand(BoardContext<?> context, Song song, double from, double to) {
        this.context = context;
        double middle = (from + to) / 2;
        double spread = Math.min(WIDEST_SPREAD, (to - from) * SPREAD_SHARE);
        band.put(Voice.SNARE, figure(MusicLayers.STAGE, "drummer", new Vec(middle, DRUMMER_Y)));
        band.put(Voice.LEAD, figure(MusicLayers.BAND, "lead", new Vec(middle - spread, BAND_Y)));
        band.put(Voice.BASS, figure(MusicLayers.BAND, "bass", new Vec(middle + spread, BAND_Y)));
        band.keySet()
                .forEach(voice -> onsets.put(
                        voice, song.of(voice).stream().mapToInt(SongNote::at).toArray()));
        for (double x = from + CROWD_PITCH * GOLDEN; x < to - CROWD_PITCH / 2; x += CROWD_PITCH) {
            crowd.add(figure(
                    MusicLayers.CROWD,
                    "fan-" + crowd.size() % LOOKS,
                    new Vec(x, CROWD_Y - ROW_STAGGER * (crowd.size() % 2))));
        }
    }

    private Figure figure(int layer, String name, Vec at) {
        return new Figure(
                context.pieces().add(layer, at, Art.of(Bandstand.class, name)),
                context.pieces().add(layer, at, Art.of(Bandstand.class, name + "-up")),
                at);
    }

    /**
     * Animates the band and the crowd, whose mood is from 0 to 1. A musician listed in {@code played} follows the
     * player's presses, and the others follow the song.
     */
    void frame(int now, double seconds, double mood, Map<Voice, Boolean> played) {
        age += seconds;
        boolean still = context.look().reducedMotion();
        band.forEach((voice, figure) ->
                figure.pose(true, !still && played.getOrDefault(voice, justStruck(voice, now)), 0));
        for (int index = 0; index < crowd.size(); index++) {
            double keenness = index * GOLDEN % 1;
            boolean cheering = mood >= Numbers.lerp(CHEERING_FROM, 1, keenness * GOLDEN);
            double rise = cheering && !still ? Math.rint(JUMP * Ease.wave(age + keenness, JUMP_SECONDS)) : 0;
            crowd.get(index).pose(mood >= EMPTY_BELOW * keenness, cheering, rise);
        }
    }

    private boolean justStruck(Voice voice, int now) {
        int[] times = requireNonNull(onsets.get(voice));
        int found = Arrays.binarySearch(times, now);
        int latest = found >= 0 ? found : -found - 2;
        return latest >= 0 && now - times[latest] < STROKE_MILLIS;
    }
}
