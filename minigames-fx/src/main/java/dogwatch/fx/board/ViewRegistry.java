package dogwatch.fx.board;

import dogwatch.sim.engine.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The view of each game. */
public final class ViewRegistry {
    private final List<GameView<?, ?>> views;

    public ViewRegistry(List<GameView<?, ?>> views) {
        this.views = List.copyOf(views);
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
        return views.stream()
                .filter(view -> view.game().isInstance(game))
                .findFirst()
                .map(view -> (GameView<A, V>) view);
    }
}
