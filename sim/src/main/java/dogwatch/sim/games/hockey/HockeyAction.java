package dogwatch.sim.games.hockey;

import dogwatch.sim.contract.StoredAs;

/** What a player can do in hockey. */
public sealed interface HockeyAction {
    /** Leaves the cup's table for the line-up. */
    @StoredAs("proceed")
    record Proceed() implements HockeyAction {}

    /**
     * Chooses the period length by its index in {@link HockeyOptions.Clock#periodSeconds}. Only the first seat may,
     * before the first period.
     */
    @StoredAs("length")
    record Length(int choice) implements HockeyAction {}

    /** Fills the seat's first empty place with that skater of its roster. */
    @StoredAs("pick")
    record Pick(int skater) implements HockeyAction {}

    /**
     * Sets the controls until the next drive. Thrust is 1 to skate, 0 to coast or -1 to stop; turn is -1 (left), 0 or
     * 1.
     */
    @StoredAs("drive")
    record Drive(int thrust, int turn) implements HockeyAction {
        public static final Drive COAST = new Drive(0, 0);
    }

    @StoredAs("lunge")
    record Lunge() implements HockeyAction {}

    /** Changes between skating forwards and backwards. */
    @StoredAs("spin")
    record Spin() implements HockeyAction {}

    /** Makes a move in a fight. */
    @StoredAs("box")
    record Box(FightMove blow) implements HockeyAction {}
}
