package dogwatch.app.host;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.app.format.UserError;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Queue;
import org.junit.jupiter.api.Test;

class CommandSavesTest {
    private final Queue<Runnable> timers = new ArrayDeque<>();
    private final CommandSaves saves = new CommandSaves(this::runLater, this::save);
    private int saved;
    private boolean diskFull;

    private void runLater(Duration delay, Runnable work) {
        assertThat(delay).isLessThan(Duration.ofSeconds(4));
        timers.add(work);
    }

    private void save() {
        if (diskFull) {
            throw new UserError("The disk is full.");
        }
        saved++;
        saves.shipSaved();
    }

    @Test
    void aBurstIsSavedOnceForEachBatchAndTheTimerThenStops() {
        assertThat(saves.canWait()).isFalse();
        saves.startBatch();
        for (int batch = 1; batch <= 3; batch++) {
            for (int command = 0; command < 60; command++) {
                assertThat(saves.canWait()).isTrue();
                saves.addToBatch();
            }
            assertThat(timers).hasSize(1);
            timers.remove().run();
            assertThat(saved).isEqualTo(batch);
        }
        timers.remove().run();
        assertThat(saved).isEqualTo(3);
        assertThat(timers).isEmpty();
        assertThat(saves.canWait()).isFalse();
    }

    @Test
    void afterAFailedSaveNoCommandWaitsAndTheSaveIsTriedAgain() {
        saves.addToBatch();
        diskFull = true;
        timers.remove().run();
        assertThat(saves.canWait()).isFalse();

        diskFull = false;
        timers.remove().run();
        assertThat(saved).isEqualTo(1);
    }
}
