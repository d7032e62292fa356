package dogwatch.styles.sound;

/** The one sound that follows a game's state: two tones, which beat when they are close, over a hiss. */
public record Drone(double firstHertz, double secondHertz, double toneGain, double hissGain) {
    public static final Drone SILENT = new Drone(0, 0, 0, 0);
}
