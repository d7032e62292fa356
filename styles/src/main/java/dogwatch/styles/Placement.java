package dogwatch.styles;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * The mode, monitor and size of the console's window.
 *
 * @param monitor counted from 1; if it is not connected, the primary monitor is used
 * @param width in pixels, for a window that is neither maximised nor full screen
 */
@RecordBuilder
public record Placement(Mode mode, int monitor, int width, int height) implements PlacementBuilder.With {
    public static final int LEAST_WIDTH = 960;
    public static final int LEAST_HEIGHT = 540;
    public static final Placement DEFAULT = new Placement(Mode.MAXIMISED, 1, 1600, 900);

    /** How much of the monitor the window takes. */
    public enum Mode {
        WINDOWED,
        MAXIMISED,
        FULL_SCREEN
    }

    public Placement withSize(int nextWidth, int nextHeight) {
        return new Placement(mode, monitor, Math.max(LEAST_WIDTH, nextWidth), Math.max(LEAST_HEIGHT, nextHeight));
    }
}
