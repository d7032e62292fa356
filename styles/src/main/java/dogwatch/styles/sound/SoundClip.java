package dogwatch.styles.sound;

import dogwatch.sim.contract.Numbers;
import java.nio.ShortBuffer;

/** A recorded sound, as 16-bit samples of one channel. */
public final class SoundClip {
    private final short[] samples;
    private final double rate;

    /** The rate is in samples a second. */
    public SoundClip(ShortBuffer source, double rate) {
        samples = new short[source.remaining()];
        source.get(samples);
        this.rate = rate;
    }

    public double seconds() {
        return samples.length / rate;
    }

    /** Returns the level at so many seconds in, from -1 to 1. After the end it is 0. */
    public double levelAt(double seconds) {
        double place = seconds * rate;
        int before = (int) place;
        return before + 1 >= samples.length
                ? 0
                : Numbers.lerp(samples[before], samples[before + 1], place - before) / Short.MAX_VALUE;
    }
}
