package dogwatch.fx.instruments;

import dogwatch.styles.Look;
import dogwatch.styles.sound.Note;
import dogwatch.styles.sound.Sound;

/** The clicking sound of a control being moved: once as it starts, and then at regular steps. */
public final class ControlClicks {
    private static final double TOOTH = 0.025;
    private static final double SHORTEST_GAP = 0.05;
    private static final double REST_SECONDS = 0.2;
    private static final double CLICK_SECONDS = 0.025;
    private static final double CLICK_GAIN = 0.1;
    private static final double CLICK_NOISE = 0.45;

    private final Look look;
    private final double lowestHertz;
    private double position;
    private double clickedAt;
    private double sinceClick = REST_SECONDS;

    /** Creates the clicks for a control whose position runs from 0 to 1, over which the pitch rises an octave. */
    public ControlClicks(Look look, double lowestHertz, double position) {
        this.look = look;
        this.lowestHertz = lowestHertz;
        this.position = position;
        this.clickedAt = position;
    }

    public void follow(double next, double seconds) {
        sinceClick += seconds;
        boolean pastTooth = Math.abs(next - clickedAt) >= TOOTH && sinceClick >= SHORTEST_GAP;
        if (next != position && (pastTooth || sinceClick >= REST_SECONDS)) {
            look.play(Sound.of(Note.of(Note.Wave.TRIANGLE, lowestHertz * (1 + next), CLICK_SECONDS)
                    .withGain(CLICK_GAIN)
                    .withNoise(CLICK_NOISE)));
            clickedAt = next;
            sinceClick = 0;
        }
        position = next;
    }
}
