package dogwatch.styles.sound;

/** Where all sound goes. No call blocks, and none fails for want of a device. */
public interface SoundMixer {
    void play(Sound sound);

    /** The loop that follows a game's state. */
    void setDrone(Drone drone);

    /** The loop that follows the ship's. */
    void setHum(Drone hum);

    void setVolumes(Volumes volumes);
}
