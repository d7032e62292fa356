package dogwatch.styles;

/**
 * Where the console's window goes.
 *
 * @param monitor counted from 1; one that is not connected means the main one
 * @param width in pixels, of a window that is neither maximised nor full screen
 */
public record Placement(Mode mode, int monitor, int width, int height) {
    public static final int LEAST_WIDTH = 960;
    public static final int LEAST_HEIGHT = 540;
    public static final Placement DEFAULT = new Placement(Mode.MAXIMISED, 1, 1600, 900);

    /** How much of the monitor it takes. */
    public enum Mode {
        WINDOWED,
        MAXIMISED,
        FULL_SCREEN
    }

    public Placement withMode(Mode next) {
        return new Placement(next, monitor, width, height);
    }

    public Placement withMonitor(int next) {
        return new Placement(mode, next, width, height);
    }

    public Placement withSize(int nextWidth, int nextHeight) {
        return new Placement(mode, monitor, Math.max(LEAST_WIDTH, nextWidth), Math.max(LEAST_HEIGHT, nextHeight));
    }
}
