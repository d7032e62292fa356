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

/** A finished match as a console tells it. One that cannot be read is the sender's fault, unlike a database that cannot. */
record SentRecording(String text, GameRegistry games) {
    /** Quick, and runs none of the game's code. */
    Setup<?> setup() {
        return readable(() -> RecordingReader.setupOf(text, source(), games));
    }

    RecordedMatch<?, ?, ?> replayedOn(Setup<?> issued) {
        // The board first, because it bounds how long the replay can take.
        if (!issued.equals(setup())) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.other_board"));
        }
        return readable(() -> RecordingReader.read(text, source(), games));
    }

    /** What errors call a recording that has no file. */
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
