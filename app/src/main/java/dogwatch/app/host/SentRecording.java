package dogwatch.app.host;

import dogwatch.app.format.ErrorText;
import dogwatch.app.format.UserError;
import dogwatch.app.format.recording.RecordedMatch;
import dogwatch.app.format.recording.RecordingReader;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.engine.Setup;
import java.util.function.Supplier;

/** A recording sent by a console. If it is unreadable, that is refused as the sender's error, not the host's. */
record SentRecording(String text, GameRegistry games) {
    /** Reads only the setup, which is quick and runs none of the game's code. */
    Setup<?> setup() {
        return readable(() -> RecordingReader.setupOf(text, source(), games));
    }

    RecordedMatch<?, ?, ?> replayedOn(Setup<?> issued) {
        // Check the setup first, because it limits how long the replay can take.
        if (!issued.equals(setup())) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.other_board"));
        }
        return readable(() -> RecordingReader.read(text, source(), games));
    }

    /** Returns the name that error messages use for a recording with no file. */
    static String source() {
        return ErrorText.say("deck_host.recording");
    }

    private static <T> T readable(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (UserError e) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.literal(ErrorText.describe(e)));
        }
    }
}
