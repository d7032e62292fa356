package dogwatch.sim.games.basketball;

import dogwatch.sim.engine.Cell;

/** What a player can do. An athlete is named by their number. */
public sealed interface BasketballAction {
    /** Starts a match to so many points. */
    record Begin(int target) implements BasketballAction {}

    /** By the cheapest path. An athlete may run again with what is left. */
    record Run(int athlete, Cell to) implements BasketballAction {}

    /** By whoever has the ball. */
    record Pass(Cell to) implements BasketballAction {}

    /** By whoever has the ball. */
    record Shoot() implements BasketballAction {}

    /** From beside whoever has the ball. */
    record Steal(int athlete) implements BasketballAction {}

    /** Of two partners, each must say so, unless they have nothing left to do. */
    record EndTurn() implements BasketballAction {}
}
