package dogwatch.sim.ship.model;

/** How hard a whole watch is. It comes on top of what the scenario sets. */
public enum WatchDifficulty {
    EASY(-1, 0.6, 1.4),
    NORMAL(0, 1, 1),
    HARD(1, 1.5, 0.75);

    private final int gameSteps;
    private final double damage;
    private final double incidentGap;

    WatchDifficulty(int gameSteps, double damage, double incidentGap) {
        this.gameSteps = gameSteps;
        this.damage = damage;
        this.incidentGap = incidentGap;
    }

    /** Returns the levels that are added to every game. */
    public int gameSteps() {
        return gameSteps;
    }

    /** Returns the factor on the damage that strikes, incidents and overheating do. */
    public double damage() {
        return damage;
    }

    /** Returns the factor on the time between the director's incidents. */
    public double incidentGap() {
        return incidentGap;
    }
}
