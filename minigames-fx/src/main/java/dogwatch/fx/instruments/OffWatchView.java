package dogwatch.fx.instruments;

import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/** The view of a game that the ship's state never alters. With no modifiers to list, its board can be the widest. */
public interface OffWatchView<A, V> extends GameView<A, V> {
    @Override
    default Dimension2D size() {
        return WIDEST;
    }

    /** Returns the room drawn round a half-screen board when it has the whole screen, at the widest board's size. */
    default Optional<Art> surroundings() {
        return Optional.empty();
    }

    @Override
    default boolean heedsModifiers() {
        return false;
    }

    @Override
    default String effectOf(Modifier modifier, Look look) {
        return look.text("effect.none");
    }
}
