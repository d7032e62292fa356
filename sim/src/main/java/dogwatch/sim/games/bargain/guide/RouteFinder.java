package dogwatch.sim.games.bargain.guide;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.StepDirection;
import dogwatch.sim.games.bargain.map.Terrain;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.Loot;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Finds routes over what the player has seen. They avoid spikes, fire, enemies and stairs, but may end on them. */
public final class RouteFinder {
    private final BargainView view;
    private final TerrainGrid known = new TerrainGrid(Terrain.UNKNOWN);
    private final BitSet occupied = new BitSet();

    public RouteFinder(BargainView view) {
        this.view = view;
        for (int index = 0; index < TerrainGrid.SIZE; index++) {
            known.set(TerrainGrid.CELLS.get(index), square(index).terrain());
        }
        view.enemies().forEach(enemy -> occupied.set(TerrainGrid.index(enemy.at())));
    }

    /** Returns the cells to walk, ending at the target. Empty if it is unseen, unwalkable or unreachable. */
    public List<Cell> pathTo(Cell target) {
        boolean possible = view.at(target).terrain().walkable()
                && !target.equals(view.hero().at());
        return possible ? route(index -> index == TerrainGrid.index(target)) : List.of();
    }

    /** Returns the path to the nearest enemy that matches, ending on its cell. */
    public List<Cell> pathToEnemy(Predicate<BargainView.Enemy> wanted) {
        if (view.enemies().stream().noneMatch(wanted)) {
            return List.of();
        }
        return route(index -> occupied.get(index)
                && view.enemyAt(TerrainGrid.CELLS.get(index)).filter(wanted).isPresent());
    }

    public List<Cell> pathToLoot(Loot loot) {
        return route(index -> open(index) && square(index).loot() == loot);
    }

    public List<Cell> pathToStairs() {
        return route(index -> known.at(index) == Terrain.STAIRS);
    }

    /**
     * Returns auto-explore's path: to the nearest gold, needed flask or unseen ground; then any flask that would help;
     * then the stairs, or whatever stands in the way. Once the candle is low, known stairs come first.
     */
    public List<Cell> explorePath() {
        int missing = view.hero().maxHealth() - view.hero().health();
        List<Cell> stairs = view.floor().candle() <= view.floor().lowCandle() ? pathToStairs() : List.of();
        if (!stairs.isEmpty()) {
            return stairs;
        }
        List<Cell> path = route(index -> open(index) && (worthTaking(index, missing) || bordersUnseen(index)));
        if (path.isEmpty() && missing > 0) {
            path = pathToLoot(Loot.FLASK);
        }
        if (path.isEmpty()) {
            path = pathToStairs();
        }
        return path.isEmpty() ? pathToEnemy(enemy -> true) : path;
    }

    /** Returns each cell's distance from a place, by routes that the player could walk. */
    public GridSearch distancesFrom(Cell place) {
        return GridSearch.from(known, place, index -> known.at(index).walkable() && known.at(index) != Terrain.STAIRS);
    }

    private boolean worthTaking(int index, int missingHealth) {
        Loot loot = square(index).loot();
        return loot == Loot.GOLD
                || (loot == Loot.FLASK && missingHealth >= view.hero().flaskHealing());
    }

    private boolean bordersUnseen(int index) {
        for (StepDirection way : StepDirection.STRAIGHT) {
            if (square(index + way.dx() + way.dy() * TerrainGrid.COLUMNS).terrain() == Terrain.UNKNOWN) {
                return true;
            }
        }
        return false;
    }

    private List<Cell> route(IntPredicate goal) {
        return GridSearch.toNearest(known, view.hero().at(), this::open, goal);
    }

    private boolean open(int index) {
        Terrain terrain = known.at(index);
        return terrain.walkable()
                && terrain != Terrain.SPIKES
                && terrain != Terrain.STAIRS
                && square(index).fire() == 0
                && !occupied.get(index);
    }

    private BargainView.Square square(int index) {
        return view.squares().get(index);
    }
}
