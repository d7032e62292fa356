package dogwatch.styles.sound;

/** How loud everything is. Levels are percent. */
public record Volumes(boolean on, int master, int controls, int alerts, int hum) {
    public static final int FULL = 100;
    public static final Volumes DEFAULT = new Volumes(true, FULL, FULL, FULL, FULL);

    /** The factor on a channel's samples. It is squared, because the ear hears a straight line as all at the quiet end. */
    public double gain(Channel channel) {
        int level = switch (channel) {
            case INTERFACE -> controls;
            case ALERTS -> alerts;
            case HUM -> hum;
        };
        double share = master * level / (double) (FULL * FULL);
        return on ? share * share : 0;
    }

    public Volumes withOn(boolean next) {
        return new Volumes(next, master, controls, alerts, hum);
    }

    public Volumes withMaster(int next) {
        return new Volumes(on, next, controls, alerts, hum);
    }

    public Volumes withControls(int next) {
        return new Volumes(on, master, next, alerts, hum);
    }

    public Volumes withAlerts(int next) {
        return new Volumes(on, master, controls, next, hum);
    }

    public Volumes withHum(int next) {
        return new Volumes(on, master, controls, alerts, next);
    }
}
