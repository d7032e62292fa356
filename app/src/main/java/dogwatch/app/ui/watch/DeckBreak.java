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

/** A player's visit to the deck while the watch continues without them. */
final class DeckBreak {
    private final Look look;
    private final FrameClock clock;
    private final Overlay overlay;
    private final DeckController deck;
    /** At most two strips: one above the deck and one above a game. */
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

    /** Opens the deck. It advances the ship's time during a game, which would otherwise pause a solo ship. */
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
        // An off-watch game does not affect the ship, so the player may resume it while the ship is paused.
        if (next.moderation().paused() && !requireNonNull(ship).moderation().paused()) {
            overlay.pause();
        }
        ship = next;
        for (StatusStrip strip : strips) {
            strip.show(next);
            strip.signal(next, null);
        }
    }

    /** Ends the visit, and returns whether a game was suspended. */
    boolean end() {
        ticking.unsubscribe();
        return deck.end();
    }
}
