package dogwatch.styles.sound;

import java.util.OptionalLong;

/** Where all sound goes. No call blocks, and none fails for want of a device. */
public interface SoundMixer {
    void play(Sound sound);

    /** The loop that follows a game's state. */
    void setDrone(Drone drone);

    /** The loop that follows the ship's. */
    void setHum(Drone hum);

    void setVolumes(Volumes volumes);

    /** Whether there is a device to play on. */
    boolean audible();

    /** In the place of any other. */
    void playTrack(Track track);

    void stopTrack();

    /** Silences one part of the track, or brings it back. */
    void silence(int part, boolean silent);

    /** How far into the track the device has played; a little below 0 at first. Empty with no track, or no device. */
    OptionalLong trackMillis();
}
