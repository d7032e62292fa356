package dogwatch.styles.sound;

/** Plays a {@link SoundClip} once. */
final class ClipVoice {
    /** A recording at full scale would be distorted by the mixer's limiter, and would drown the alarms. */
    private static final double GAIN = 0.6;

    private final SoundClip clip;
    private int played;

    ClipVoice(SoundClip clip) {
        this.clip = clip;
    }

    double next() {
        return GAIN * clip.levelAt(played++ / (double) Synth.SAMPLE_RATE);
    }

    boolean over() {
        return played >= clip.seconds() * Synth.SAMPLE_RATE;
    }
}
