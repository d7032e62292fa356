package dogwatch.sim.games.bargain.rules;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.games.bargain.map.GridSearch;
import dogwatch.sim.games.bargain.map.TerrainGrid;
import dogwatch.sim.games.bargain.model.CreatureKind;
import dogwatch.sim.games.bargain.model.RunEvent;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Moves enemies. They avoid fire but not spikes, and break ties in compass order. */
final class EnemyMovement {
    private final RunWorld world;
    private final TerrainGrid grid;
    private @Nullable GridSearch onFoot;
    private @Nullable GridSearch onWing;

    /** Creates the movement for one turn. It caches paths to the player, so do not reuse it. */
    EnemyMovement(RunWorld world) {
        this.world = world;
        this.grid = world.ground.grid;
    }

    void advance(Creature enemy) {
        if (keepsItsDistance(enemy)) {
            return;
        }
        Optional<Cell> vantage = enemy.kind == CreatureKind.ARCHER
                ? exits(enemy).stream().filter(cell -> inLine(enemy, cell)).findFirst()
                : Optional.empty();
        if (vantage.isPresent()) {
            world.move(enemy, vantage.get(), RunEvent.Gait.STEP);
            return;
        }
        stepCloser(enemy);
        if (enemy.kind.flies()) {
            stepCloser(enemy);
        }
    }

    private boolean keepsItsDistance(Creature enemy) {
        return world.seenFrom(enemy.at)
                && switch (enemy.kind) {
                    case ARCHER -> inLine(enemy, enemy.at);
                    case HEXER -> enemy.at.kingStepsTo(world.player.at) < enemy.breed.range();
                    case CANTOR -> enemy.patternStep < enemy.breed.range();
                    default -> false;
                };
    }

    private boolean inLine(Creature enemy, Cell from) {
        return world.seenFrom(from) && grid.reaches(from, world.player.at, enemy.breed.range());
    }

    /** Steps towards the player, or sideways if the way ahead is blocked. */
    private void stepCloser(Creature enemy) {
        GridSearch gridSearch = paths(enemy);
        int now = gridSearch.stepsTo(enemy.at);
        if (now > 1) {
            exits(enemy).stream()
                    .min(Comparator.comparingInt(gridSearch::stepsTo))
                    .filter(cell -> gridSearch.stepsTo(cell) <= now)
                    .ifPresent(cell -> world.move(enemy, cell, RunEvent.Gait.STEP));
        }
    }

    void retreat(Creature enemy) {
        GridSearch gridSearch = paths(enemy);
        exits(enemy).stream()
                .max(Comparator.comparingInt(gridSearch::stepsTo))
                .filter(cell -> gridSearch.stepsTo(cell) > gridSearch.stepsTo(enemy.at))
                .ifPresent(cell -> world.move(enemy, cell, RunEvent.Gait.STEP));
    }

    private List<Cell> exits(Creature enemy) {
        List<Cell> cells = grid.star(enemy.at, 1);
        cells.removeIf(cell -> world.creatureAt(cell).isPresent()
                || !(enemy.kind.flies()
                        || (grid.at(cell).walkable() && (enemy.kind.boss() || !world.ground.burning(cell)))));
        return cells;
    }

    private GridSearch paths(Creature enemy) {
        if (enemy.kind.flies()) {
            if (onWing == null) {
                onWing = GridSearch.from(grid, world.player.at, index -> true);
            }
            return onWing;
        }
        if (onFoot == null) {
            onFoot = GridSearch.onFoot(grid, world.player.at);
        }
        return onFoot;
    }
}
