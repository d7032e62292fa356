package dogwatch.fx.board;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.engine.Game;
import dogwatch.styles.Look;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;

/** Finds the view that draws each game. */
public final class ViewRegistry {
    private final List<GameView<?, ?>> views;

    /** Views registered together with their game, as a plug-in's is. No other view is tried for such a game. */
    private final Map<Game<?, ?, ?>, GameView<?, ?>> paired;

    public ViewRegistry(List<GameView<?, ?>> views) {
        this(views, Map.of());
    }

    private ViewRegistry(List<GameView<?, ?>> views, Map<Game<?, ?, ?>, GameView<?, ?>> paired) {
        this.views = List.copyOf(views);
        this.paired = Map.copyOf(paired);
    }

    public static ViewRegistry load(ClassLoader loader) {
        List<GameView<?, ?>> found = new ArrayList<>();
        for (GameView<?, ?> view : ServiceLoader.load(GameView.class, loader)) {
            found.add(view);
        }
        return new ViewRegistry(found);
    }

    @SuppressWarnings("unchecked") // a view that names this game's class has this game's type arguments
    public <A, V> Optional<GameView<A, V>> find(Game<?, A, V> game) {
        return Optional.<GameView<?, ?>>ofNullable(paired.get(game))
                .or(() -> views.stream()
                        .filter(view -> view.game().isInstance(game))
                        .findFirst())
                .map(view -> (GameView<A, V>) view);
    }

    /** Returns a copy of this registry in which the game is paired with the view, which must be its own. */
    public ViewRegistry with(Game<?, ?, ?> game, GameView<?, ?> view) {
        Map<Game<?, ?, ?>, GameView<?, ?>> more = new HashMap<>(paired);
        more.put(game, view);
        return new ViewRegistry(views, more);
    }

    /** Returns the game's definition for display, with each text taken from its view's bundle where present. */
    public MiniGameDefinition shownDefinition(Game<?, ?, ?> game, Look look) {
        MiniGameDefinition own = game.info().definition();
        return find(game)
                .map(view -> reworded(own, look.withTextsOf(view.getClass()).texts()))
                .orElse(own);
    }

    private static MiniGameDefinition reworded(MiniGameDefinition own, Texts texts) {
        MiniGameDefinition.DifficultyParams difficulty = own.difficultyParams();
        return new MiniGameDefinition(
                own.type(),
                texts.find("name").orElse(own.name()),
                texts.find("description").orElse(own.description()),
                own.venue(),
                new MiniGameDefinition.DifficultyParams(
                        difficulty.baseTime(),
                        difficulty.timePerDifficulty(),
                        texts.find("scaling").orElse(difficulty.complexityScaling())),
                new MiniGameDefinition.Outcomes(
                        texts.find("outcome.success.means")
                                .orElse(own.outcomes().success()),
                        texts.find("outcome.partial.means")
                                .orElse(own.outcomes().partial()),
                        texts.find("outcome.failure.means")
                                .orElse(own.outcomes().failure())));
    }
}
