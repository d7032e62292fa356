package dogwatch.styles.sound;

import java.util.Optional;

/** Finds a song's recorded sound on this machine. */
@FunctionalInterface
public interface AudioLibrary {
    /** Has no sounds, for a screen that plays none. */
    AudioLibrary NONE = id -> Optional.empty();

    /**
     * Opens the sound, or returns empty if this machine does not know the song. It reads files, so it is never called on
     * the FX thread.
     *
     * @throws RuntimeException with a message for the player, if the song's sound is missing or broken
     */
    Optional<AudioSource> open(String id);
}
