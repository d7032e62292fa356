package dogwatch.sim.games.basketball;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.engine.Cell;

/** What a player can do. An athlete is named by their number. */
public sealed interface BasketballAction {
    /** Starts a match to so many points. */
    @StoredAs("begin")
    record Begin(int target) implements BasketballAction {}

    /** By the cheapest path. An athlete may run again with what is left. */
    @StoredAs("run")
    record Run(int athlete, Cell to) implements BasketballAction {}

    /** By whoever has the ball. */
    @StoredAs("pass")
    record Pass(Cell to) implements BasketballAction {}

    /** By whoever has the ball. */
    @StoredAs("shoot")
    record Shoot() implements BasketballAction {}

    /** From beside whoever has the ball. */
    @StoredAs("steal")
    record Steal(int athlete) implements BasketballAction {}

    /** Of two partners, each must say so, unless they have nothing left to do. */
    @StoredAs("end_turn")
    record EndTurn() implements BasketballAction {}
}
