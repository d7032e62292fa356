package dogwatch.styles.sound;

/** A continuous sound that follows a changing state: two tones, which beat when they are close, over a hiss. */
public record Drone(double firstHertz, double secondHertz, double toneGain, double hissGain) {
    public static final Drone SILENT = new Drone(0, 0, 0, 0);
}
