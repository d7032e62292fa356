package dogwatch.sim.games.gas;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Direction;

/** What a player can do in Gas Mix. A valve's number is its place in {@link Manifold#valves}. */
public sealed interface GasAction {
    /** Selects the next valve in a direction. */
    @StoredAs("move")
    record Move(Direction direction) implements GasAction {}

    /** Selects a valve, to see what it would do. */
    @StoredAs("select")
    record Select(int valve) implements GasAction {}

    /** Selects a valve and opens it once. */
    @StoredAs("open")
    record Open(int valve) implements GasAction {}

    /** Uses up a try, and puts the puzzle back as it was dealt. On the last try it ends the match. */
    @StoredAs("flush")
    record Flush() implements GasAction {}
}
