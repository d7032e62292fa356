package dogwatch.app.shell;

import dogwatch.app.host.Berth;
import dogwatch.app.host.Logbook;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Player;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;

/** Turns the frames of a watch's screen into whole steps of its ship's time, at the player's game speed. */
final class ShipPace {
    private final Console console;
    private final Look look;
    private final Logbook logbook;
    private double owedMillis;
    private int slowestMarked = Player.FULL_SPEED;

    @Inject
    ShipPace(Console console, Look look, Logbook logbook) {
        this.console = console;
        this.look = look;
        this.logbook = logbook;
    }

    void pass(double seconds, Berth berth, String watchId) {
        int speed = look.preferences().get().gameSpeed();
        // A frame of over a second means that the machine slept, and the ship should not run on for that.
        owedMillis += Math.min(seconds, 1) * ShipTime.millis(1) * speed / Player.FULL_SPEED;
        long whole = Math.round(owedMillis - owedMillis % ShipTime.STEP_MILLIS);
        if (whole <= 0) {
            return;
        }
        owedMillis -= whole;
        if (berth.solo() && speed < slowestMarked) {
            slowestMarked = speed;
            console.expect(logbook.stoodAt(watchId, speed));
        }
        CompletableFuture<Void> passed = berth.elapse(whole);
        // A call that was merged into an earlier one is done at once, which says nothing about saving.
        if (!passed.isDone() || passed.isCompletedExceptionally()) {
            console.expectSave(this, passed);
        }
    }
}
