package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;

/** Renders a track's recorded sound, one frame at a time. */
final class BackingVoice {
    /** Leaves room for the game's own sounds over a recording at full scale. */
    private static final double GAIN = 0.6;

    /** Avoids a click when the sound comes back in after a pause. */
    private static final double FADE_IN_SECONDS = 0.005;

    private static final double FADE_OUT_SECONDS = 1;

    private final Track.Backing backing;
    private double position;
    private double gain;

    BackingVoice(Track.Backing backing) {
        this.backing = backing;
    }

    /** Moves to so many seconds into the track, and returns whether the recording has that moment. */
    boolean moveTo(double seconds) {
        position = backing.from() + seconds * backing.speed();
        backing.audio().want(position);
        boolean ready = backing.audio().has(position);
        double fade = Math.min(seconds / FADE_IN_SECONDS, (backing.until() - position) / FADE_OUT_SECONDS);
        gain = ready ? GAIN * Numbers.clamp(fade, 0, 1) : 0;
        return ready;
    }

    double level(int side) {
        return gain == 0 ? 0 : gain * backing.audio().levelAt(position, side);
    }
}
