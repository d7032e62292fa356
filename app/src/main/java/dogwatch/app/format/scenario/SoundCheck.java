package dogwatch.app.format.scenario;

import dogwatch.app.format.UserError;
import dogwatch.app.format.audio.SoundFile;
import java.util.Optional;

/** Checks a scenario's sound by decoding it, so that it cannot fail in the middle of a watch. */
final class SoundCheck {
    private SoundCheck() {}

    /** Returns what is wrong with the sound, if anything is. */
    static Optional<String> problem(byte[] bytes) {
        try {
            SoundFile.check(bytes);
            return Optional.empty();
        } catch (UserError refused) {
            return Optional.of(String.valueOf(refused.getMessage()));
        }
    }
}
