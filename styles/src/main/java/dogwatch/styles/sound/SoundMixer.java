package dogwatch.styles.sound;

/** Where all sound goes. No call blocks, and none fails for want of a device. */
public interface SoundMixer {
    void play(Sound sound);

    void setDrone(Drone drone);

    void setMuted(boolean muted);
}
