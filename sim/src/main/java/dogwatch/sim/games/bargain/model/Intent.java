package dogwatch.sim.games.bargain.model;

import dogwatch.sim.engine.Cell;
import java.util.List;

/**
 * An enemy's next move. No enemy ever hurts the player outside these cells.
 *
 * @param damage in a view, what the player would lose as things stand
 */
public record Intent(Tactic tactic, List<Cell> cells, int damage) {
    public Intent {
        cells = List.copyOf(cells);
    }

    public static Intent harmless(Tactic tactic) {
        return new Intent(tactic, List.of(), 0);
    }
}
