package dogwatch.styles.sound;

import io.soabase.recordbuilder.core.RecordBuilder;

/** The volume settings. Levels are in percent. */
@RecordBuilder
public record Volumes(boolean on, int master, int controls, int alerts, int hum) implements VolumesBuilder.With {
    public static final int FULL = 100;
    public static final Volumes DEFAULT = new Volumes(true, FULL, FULL, FULL, FULL);

    /** Returns a channel's gain. The level is squared, as a linear one changes audibly only at the quiet end. */
    public double gain(Channel channel) {
        int level = switch (channel) {
            case INTERFACE -> controls;
            case ALERTS -> alerts;
            case HUM -> hum;
        };
        double share = master * level / (double) (FULL * FULL);
        return on ? share * share : 0;
    }
}
