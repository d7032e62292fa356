package dogwatch.fx.overlay;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Vec;
import java.util.Optional;
import javafx.geometry.Point2D;
import org.jspecify.annotations.Nullable;

/** What the overlay does with a board, whether its match runs on this console or on the host. */
abstract sealed class BoardPresenter<V> permits MatchPresenter, SharedMatchPresenter {
    private @Nullable OpenBoard<V> open;

    /** Returns the board, or empty until it has been built. */
    final Optional<OpenBoard<V>> opened() {
        return Optional.ofNullable(open);
    }

    /** Returns the board, which must have been built. */
    final OpenBoard<V> open() {
        return requireNonNull(open);
    }

    final void hold(OpenBoard<V> built) {
        open = built;
    }

    final boolean ready() {
        return open != null;
    }

    /** Draws the board with no tick. */
    void draw(double seconds) {
        opened().ifPresent(shown -> shown.clock().draw(seconds));
    }

    /** Lets sparks and floating text finish while the board itself stays still. */
    final void fadeEffects(double seconds) {
        opened().ifPresent(shown -> shown.world().step(seconds));
    }

    final Vec toBoard(Point2D inScene) {
        return open().toBoard(inScene);
    }

    final void finish(Outcome outcome) {
        opened().ifPresent(shown -> shown.world().showOutcome(outcome));
    }

    final double endingSeconds() {
        return open == null ? 0 : open.board().endingSeconds();
    }

    final void close() {
        opened().ifPresent(OpenBoard::close);
    }
}
