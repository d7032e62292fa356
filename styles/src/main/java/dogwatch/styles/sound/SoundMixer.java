package dogwatch.styles.sound;

import java.util.OptionalLong;

/** Plays all the product's sound. No call blocks, and none fails when there is no audio device. */
public interface SoundMixer {
    void play(Sound sound);

    /** Plays a recording once, at the volume of the alerts. */
    void playClip(SoundClip clip);

    void stopClips();

    /** Sets the continuous sound that follows a game's state. */
    void setDrone(Drone drone);

    /** Sets the continuous sound that follows the ship's state. */
    void setHum(Drone hum);

    void setVolumes(Volumes volumes);

    /** Whether there is a device to play on. */
    boolean audible();

    /** Starts a track, replacing any that is playing. */
    void playTrack(Track track);

    void stopTrack();

    /** Silences one part of the track, or brings it back. */
    void silence(int part, boolean silent);

    /** Returns the playback position, which starts slightly below 0. It is empty with no track or no device. */
    OptionalLong trackMillis();
}
