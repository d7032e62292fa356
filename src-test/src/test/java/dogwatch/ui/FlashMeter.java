package dogwatch.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.image.Image;

/**
 * Counts flashes as WCAG 2.3.1 defines them: a pair of opposing changes of a tenth or more in relative luminance. It is
 * stricter about area: any one tile counts, where the guideline allows about a thirty-sixth of the screen.
 */
final class FlashMeter {
    private static final int TILE = 12;
    private static final double CHANGE = 0.1;

    private final int framesPerSecond;
    private final List<double[]> frames = new ArrayList<>();

    FlashMeter(int framesPerSecond) {
        this.framesPerSecond = framesPerSecond;
    }

    void add(Image frame) {
        int width = (int) frame.getWidth();
        int across = width / TILE;
        int down = (int) frame.getHeight() / TILE;
        int[] argb = Pixels.of(frame);
        double[] tiles = new double[across * down];
        for (int y = 0; y < down * TILE; y++) {
            for (int x = 0; x < across * TILE; x++) {
                tiles[y / TILE * across + x / TILE] += luminance(argb[y * width + x]) / (TILE * TILE);
            }
        }
        frames.add(tiles);
    }

    /** In the worst tile and the worst second. */
    int mostFlashesInASecond() {
        int most = 0;
        for (int tile = 0; tile < frames.get(0).length; tile++) {
            List<Integer> turns = turns(tile);
            for (int start : turns) {
                most = Math.max(
                        most,
                        (int) turns.stream()
                                        .filter(frame -> frame >= start && frame < start + framesPerSecond)
                                        .count()
                                / 2);
            }
        }
        return most;
    }

    /** The frames at which the tile has gone far enough the other way. */
    private List<Integer> turns(int tile) {
        List<Integer> turns = new ArrayList<>();
        double low = frames.get(0)[tile];
        double high = low;
        double direction = 0;
        for (int frame = 1; frame < frames.size(); frame++) {
            double level = frames.get(frame)[tile];
            low = Math.min(low, level);
            high = Math.max(high, level);
            if ((direction <= 0 && level - low >= CHANGE) || (direction >= 0 && high - level >= CHANGE)) {
                direction = level == high ? 1 : -1;
                turns.add(frame);
                low = level;
                high = level;
            }
        }
        return turns;
    }

    private static double luminance(int argb) {
        return 0.2126 * linear(argb >> 16) + 0.7152 * linear(argb >> 8) + 0.0722 * linear(argb);
    }

    private static double linear(int channel) {
        return Math.pow((channel & 0xff) / 255.0, 2.2);
    }
}
