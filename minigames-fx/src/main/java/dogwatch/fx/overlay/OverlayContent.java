package dogwatch.fx.overlay;

import dogwatch.sim.engine.Game;
import dogwatch.styles.motion.FrameClock;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** The match that the overlay holds. It runs either on this console or on the host. */
sealed interface OverlayContent permits MatchFlow, SharedMatchFlow {
    Node node();

    OverlayPhase phase();

    Game<?, ?, ?> game();

    void start(FrameClock clock);

    /** Pauses it, if it is running. */
    void interrupt();

    void setShipPause(@Nullable ShipPause pause);

    void beforeQuit(Runnable quit);

    /** Closes it without asking, and returns whether it can be taken up again. */
    boolean setAside();

    void close(ResultHandler.Exit exit);
}
