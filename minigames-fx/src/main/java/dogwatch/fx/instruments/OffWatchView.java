package dogwatch.fx.instruments;

import dogwatch.fx.board.GameView;
import dogwatch.sim.contract.Modifier;
import dogwatch.styles.Look;
import javafx.geometry.Dimension2D;

/** The view of a game that the ship's state never alters. With no modifiers to list, its board can be the widest. */
public interface OffWatchView<A, V> extends GameView<A, V> {
    @Override
    default Dimension2D size() {
        return WIDEST;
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
