package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in Evasive Run. Every action is refused while the ship is flying. */
public sealed interface EvasiveAction {
    /** Chooses the burn to work on. The first is 0. */
    @StoredAs("select")
    record Select(int burn) implements EvasiveAction {}

    /** Sets the chosen burn, in notches. It is refused if the thrusters or the tank cannot give that much. */
    @StoredAs("set_burn")
    record SetBurn(int along, int across) implements EvasiveAction {}

    /** Flies the plotted course. It is refused unless the course stays on the chart and ends in the gate. */
    @StoredAs("launch")
    record Launch() implements EvasiveAction {}
}
