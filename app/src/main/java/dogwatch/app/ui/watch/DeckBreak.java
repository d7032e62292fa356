package dogwatch.app.ui.watch;

import static java.util.Objects.requireNonNull;

import dogwatch.app.host.ShipConnection;
import dogwatch.app.ui.offwatch.DeckController;
import dogwatch.fx.overlay.Overlay;
import dogwatch.fx.overlay.OverlayPhase;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.watch.StatusStrip;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import javafx.scene.Node;
import javafx.scene.layout.Pane;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;

/** A player's visit to the deck while a watch runs on without them. */
final class DeckBreak {
    private final Look look;
    private final FrameClock clock;
    private final Overlay overlay;
    private final DeckController deck;
    /** One over the deck, and one over a game. */
    private final List<StatusStrip> strips = new ArrayList<>();

    private Subscription ticking = Subscription.EMPTY;
    private @Nullable ShipState ship;

    @Inject
    DeckBreak(Look look, FrameClock clock, Overlay overlay, DeckController deck) {
        this.look = look;
        this.clock = clock;
        this.overlay = overlay;
        this.deck = deck;
    }

    /** The ship's time is passed on while a game hides the desk, which would otherwise stop a solo ship. */
    void begin(ShipConnection connection, ShipState now, Pane desk, DoubleConsumer passTime, Runnable back) {
        ship = now;
        deck.visit(
                connection.deck(),
                this::strip,
                back,
                (screen, focus) -> desk.getChildren().setAll(screen));
        ticking = clock.onFrame(nanos -> {
            if (desk.isDisabled() && overlay.phase().equals(Optional.of(OverlayPhase.PLAYING))) {
                passTime.accept(nanos / FrameClock.NANOS_PER_SECOND);
            }
        });
    }

    private Node strip() {
        StatusStrip strip = new StatusStrip(look);
        strip.show(requireNonNull(ship));
        if (strips.size() > 1) {
            strips.remove(1);
        }
        strips.add(strip);
        return strip.scaled();
    }

    void show(ShipState next) {
        // Nothing aboard depends on a game of the deck, so its player may resume it during the pause.
        if (next.moderation().paused() && !requireNonNull(ship).moderation().paused()) {
            overlay.pause();
        }
        ship = next;
        for (StatusStrip strip : strips) {
            strip.show(next);
            strip.signal(next, null);
        }
    }

    /** Returns whether a game was suspended. */
    boolean end() {
        ticking.unsubscribe();
        return deck.end();
    }
}
