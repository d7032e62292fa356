package dogwatch.app.host;

import dogwatch.app.format.UserError;
import java.time.Duration;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * Decides when commands are saved. Every save makes the database's file longer, and a prop's dial can send twenty
 * commands a second. So after one command has been saved, those of the next few seconds are saved together. Host thread
 * only.
 */
final class CommandSaves {
    /** Measured in real time, because the ship may be paused. It is under the 4 s that a killed process may lose. */
    static final Duration BATCH_TIME = Duration.ofSeconds(3);

    /** Runs work on the host thread after a delay. */
    interface Timer {
        void runLater(Duration delay, Runnable work);
    }

    private final Timer timer;
    private final Runnable saveShip;
    private boolean batching;
    private boolean unsaved;
    private boolean failing;

    CommandSaves(Timer timer, Runnable saveShip) {
        this.timer = timer;
        this.saveShip = saveShip;
    }

    /** Whether a command can wait for the batch. After a failed save none can, so that each is refused with the cause. */
    boolean canWait() {
        return batching && !failing;
    }

    /** Starts a batch unless one is open, so that the following commands are saved together. */
    void startBatch() {
        if (!batching) {
            batching = true;
            timer.runLater(BATCH_TIME, this::endBatch);
        }
    }

    /** Notes that a command has been applied but not yet saved. */
    void addToBatch() {
        unsaved = true;
        startBatch();
    }

    /** Notes that the ship has been saved, for whatever reason. */
    void shipSaved() {
        unsaved = false;
        failing = false;
    }

    /** Saves the commands that are waiting, and says whether there were any. */
    boolean flush() {
        if (!unsaved) {
            return false;
        }
        try {
            saveShip.run();
        } catch (UserError e) {
            failing = true;
            Logger.getLogger(CommandSaves.class.getName()).log(Level.WARNING, "Commands could not be saved", e);
        }
        return true;
    }

    private void endBatch() {
        batching = false;
        if (flush()) {
            startBatch();
        }
    }
}
