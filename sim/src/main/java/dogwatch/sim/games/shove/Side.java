package dogwatch.sim.games.shove;

import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Digest;

/** One player's two pieces. An O that has fallen lies just outside the board. */
public record Side(Cell x, Cell o) {
    void digest(Digest out) {
        x.digest(out);
        o.digest(out);
    }
}
