package dogwatch.fx.games.bargain;

import dogwatch.fx.board.BoardContext;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.guide.AutoWalkStop;
import dogwatch.sim.games.bargain.guide.DirectionMeaning;
import dogwatch.sim.games.bargain.guide.RouteFinder;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.styles.input.KeyControl;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Walks the hero automatically, to a cell or to explore, until danger or something new appears. */
final class AutoWalk {
    private static final int STEP_TICKS = 4;

    private final BoardContext<BargainAction> context;
    private final Supplier<BargainView> view;
    private final Consumer<String> refusal;
    private @Nullable Cell target;
    private boolean walking;
    private boolean mayDescend;
    private int ticksLeft;

    /** Creates a walker that passes {@code refusal} the reason whenever a walk cannot be made. */
    AutoWalk(BoardContext<BargainAction> context, Supplier<BargainView> view, Consumer<String> refusal) {
        this.context = context;
        this.view = view;
        this.refusal = refusal;
    }

    boolean walking() {
        return walking;
    }

    void stop() {
        walking = false;
    }

    /** Starts walking to the cell. If the hero is in danger, it takes only one step. */
    void travelTo(Cell cell) {
        begin(cell);
    }

    void explore() {
        if (AutoWalkStop.present(view.get())) {
            refusal.accept(context.look().text("walk.danger"));
        } else {
            mayDescend = endsOnStairs(new RouteFinder(view.get()).explorePath());
            begin(null);
        }
    }

    void tick() {
        if (walking && --ticksLeft <= 0) {
            step();
        }
    }

    private void begin(@Nullable Cell cell) {
        target = cell;
        if (!step()) {
            refusal.accept(context.look().text(cell == null ? "walk.nowhere" : "walk.no_way"));
        }
    }

    /** Takes the next step of the walk, and returns whether there was a route. */
    private boolean step() {
        BargainView before = view.get();
        RouteFinder routeFinder = new RouteFinder(before);
        List<Cell> path = target == null ? routeFinder.explorePath() : routeFinder.pathTo(target);
        Optional<BargainAction> move = path.stream().findFirst().flatMap(cell -> DirectionMeaning.stepTo(before, cell));
        walking = false;
        if (target == null && !mayDescend && endsOnStairs(path)) {
            // The hero cannot come back up the stairs, so descending needs a separate key press.
            refusal.accept(
                    context.look().text("walk.stairs_next", context.look().keyName(KeyControl.EXPLORE)));
        } else if (move.isPresent()) {
            context.act(move.get());
            walking = !AutoWalkStop.present(before) && !AutoWalkStop.interrupts(view.get());
            ticksLeft = STEP_TICKS;
        }
        return move.isPresent();
    }

    private boolean endsOnStairs(List<Cell> path) {
        return !path.isEmpty() && view.get().at(path.get(path.size() - 1)).terrain() == Terrain.STAIRS;
    }
}
