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

/** Walks the hero by itself, to a cell or to whatever is left to find, until there is danger or news. */
final class AutoWalk {
    private static final int STEP_TICKS = 4;

    private final BoardContext<BargainAction> context;
    private final Supplier<BargainView> view;
    private final Consumer<String> refusal;
    private @Nullable Cell target;
    private boolean walking;
    private boolean mayDescend;
    private int ticksLeft;

    /** The refusal is told why a walk cannot be made. */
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

    /** In danger it takes one step and no more. */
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

    /** Says whether there was a way. */
    private boolean step() {
        BargainView before = view.get();
        RouteFinder wayfinder = new RouteFinder(before);
        List<Cell> path = target == null ? wayfinder.explorePath() : wayfinder.pathTo(target);
        Optional<BargainAction> move = path.stream().findFirst().flatMap(cell -> DirectionMeaning.stepTo(before, cell));
        walking = false;
        if (target == null && !mayDescend && endsOnStairs(path)) {
            // There is no way back up, so leaving takes a press of its own.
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
