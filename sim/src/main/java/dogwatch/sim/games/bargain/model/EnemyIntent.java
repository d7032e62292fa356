package dogwatch.sim.games.bargain.model;

import dogwatch.sim.engine.Cell;
import java.util.List;

/**
 * An enemy's next move. No enemy ever hurts the player outside these cells.
 *
 * @param damage in a view, what the player would lose as things stand
 */
public record EnemyIntent(EnemyTactic tactic, List<Cell> cells, int damage) {
    public EnemyIntent {
        cells = List.copyOf(cells);
    }

    public static EnemyIntent harmless(EnemyTactic tactic) {
        return new EnemyIntent(tactic, List.of(), 0);
    }
}
