package dogwatch.app.format.scenario;

import dogwatch.app.format.ErrorText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** Checks a scenario's sound. */
final class SoundCheck {
    private SoundCheck() {}

    /** Returns what is wrong with the sound, if anything is. */
    static Optional<String> problem(byte[] bytes) {
        try {
            AudioSystem.getAudioFileFormat(new ByteArrayInputStream(bytes));
            return Optional.empty();
        } catch (UnsupportedAudioFileException | IOException unreadable) {
            return Optional.of(ErrorText.say("media.not_a_sound"));
        }
    }
}
