package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Cell;

/** What a player can do in basketball. An athlete is identified by their number. */
public sealed interface BasketballAction {
    /** Starts a match to the given number of points. */
    @StoredAs("begin")
    record Begin(int target) implements BasketballAction {}

    /** Runs an athlete to a square by the cheapest path. They may run again with any movement that is left. */
    @StoredAs("run")
    record Run(int athlete, Cell to) implements BasketballAction {}

    /** Makes the ball carrier pass to a square. */
    @StoredAs("pass")
    record Pass(Cell to) implements BasketballAction {}

    /** Makes the ball carrier shoot. */
    @StoredAs("shoot")
    record Shoot() implements BasketballAction {}

    /** Makes an athlete who is beside the ball carrier try to steal the ball. */
    @StoredAs("steal")
    record Steal(int athlete) implements BasketballAction {}

    /** Ends the seat's turn. Each of two partners must do so, unless they have nothing left to do. */
    @StoredAs("end_turn")
    record EndTurn() implements BasketballAction {}
}
