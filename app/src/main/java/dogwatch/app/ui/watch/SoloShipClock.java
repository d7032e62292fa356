package dogwatch.app.ui.watch;

import dogwatch.app.host.PlayerRecords;
import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.window.Console;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.engine.Player;
import dogwatch.stations.watch.ShipPace;
import dogwatch.styles.Look;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;

/** Converts frame time into whole steps of the ship's time, at the player's game speed and the pace that they have set. */
final class SoloShipClock {
    private final Console console;
    private final Look look;
    private final PlayerRecords records;
    private ShipPace pace = ShipPace.NORMAL;
    private double owedMillis;
    private int slowestMarked = Player.FULL_SPEED;

    @Inject
    SoloShipClock(Console console, Look look, PlayerRecords records) {
        this.console = console;
        this.look = look;
        this.records = records;
    }

    ShipPace pace() {
        return pace;
    }

    void setPace(ShipPace next) {
        pace = next;
    }

    void pass(double seconds, ShipConnection connection, String watchId) {
        passUnpaced(seconds * pace.factor(), connection, watchId);
    }

    /** Advances the ship even during a tactical pause, as a game needs. The pause applies again afterwards. */
    void passUnpaced(double seconds, ShipConnection connection, String watchId) {
        int speed = look.preferences().get().gameSpeed();
        // A frame of over a second means that the machine slept, and the ship should not catch up on that.
        owedMillis += Math.min(seconds, 1) * ShipTime.millis(1) * speed / Player.FULL_SPEED;
        long whole = Math.round(owedMillis - owedMillis % ShipTime.STEP_MILLIS);
        if (whole <= 0) {
            return;
        }
        owedMillis -= whole;
        if (connection.solo() && speed < slowestMarked) {
            slowestMarked = speed;
            console.showErrorIfItFails(records.recordSpeed(watchId, speed));
        }
        CompletableFuture<Void> passed = connection.elapse(whole);
        // A call that was merged into an earlier one completes at once, which does not mean that it was saved.
        if (!passed.isDone() || passed.isCompletedExceptionally()) {
            console.expectSave(this, passed);
        }
    }
}
