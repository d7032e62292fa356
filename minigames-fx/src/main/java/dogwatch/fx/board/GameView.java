package dogwatch.fx.board;

import dogwatch.sim.contract.Modifier;
import dogwatch.sim.engine.Game;
import dogwatch.styles.Look;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Hint;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Dimension2D;

/**
 * Draws a game and takes its input, but decides no rules. It is found through {@link ServiceLoader}.
 *
 * <p>Its text is in a {@code text.properties} in its own package, which holds {@code goal} (one line), {@code rules}
 * (lines for the briefing, separated by {@code \n}) and every key that its rules use in a result. It may also hold
 * {@code name}, {@code description}, {@code scaling} and {@code outcome.success.means}, {@code outcome.partial.means}
 * and {@code outcome.failure.means}, which screens then show in place of the definition's.
 */
public interface GameView<A, V> {
    /** The largest size of a board, in layout units. */
    Dimension2D LARGEST = new Dimension2D(860, 680);

    /** The largest size of a board that has no panel on its left. The briefing then shows the modifiers and stakes. */
    Dimension2D WIDEST = new Dimension2D(1206, 680);

    /** The largest size of an off-watch board on half of the screen. It must make sense without its status panel. */
    Dimension2D HALF = new Dimension2D(752, 600);

    Class<? extends Game<?, A, V>> game();

    Dimension2D size();

    /** Returns a picture of the game for menus, 336 by 200 units. */
    default Art cover() {
        return Art.of(getClass(), "cover");
    }

    List<Hint> controls(Look look);

    /** Returns how the briefing shows the game being played. Without one, it lists the rules. */
    default Optional<Demo<A, V>> demo() {
        return Optional.empty();
    }

    /** Returns false for a game that modifiers never alter. Its briefing then lists none. */
    default boolean heedsModifiers() {
        return true;
    }

    /** Describes what the modifier does in this game, with its amount, such as "Valves answer 0.2 s late". */
    String effectOf(Modifier modifier, Look look);

    /** Builds the board for a match, which may be a resumed one that is well under way. */
    Board<V> open(BoardContext<A> context, V first);
}
