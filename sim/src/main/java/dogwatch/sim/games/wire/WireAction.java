package dogwatch.sim.games.wire;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Cell;
import dogwatch.sim.engine.Direction;

/** What a player can do in Wire Reroute. */
public sealed interface WireAction {
    /** The pointer enters a cell. The cursor goes there, and a held wire follows as far as it can. */
    @StoredAs("point")
    record Point(Cell cell) implements WireAction {}

    /** An arrow key: the cursor moves one cell, and a held wire with it. */
    @StoredAs("step")
    record Step(Direction direction) implements WireAction {}

    /** Puts the cursor on the next unjoined terminal of the left half. */
    @StoredAs("next_terminal")
    record NextTerminal() implements WireAction {}

    /** Picks up a wire at a terminal or along its length. On an empty cell, extends the loose wire to there. */
    @StoredAs("grab")
    record Grab(Cell cell) implements WireAction {}

    /** Plugs the held wire into the terminal that it touches, right or wrong, or else leaves it lying. */
    @StoredAs("release")
    record Release() implements WireAction {}

    /** Leaves the held wire lying without plugging it in. It is for a pause or a loss of focus. */
    @StoredAs("let_go")
    record LetGo() implements WireAction {}

    /** Takes one cell off the wire that was handled last. */
    @StoredAs("undo")
    record Undo() implements WireAction {}
}
