package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.ship.model.ShipState;

/** How a finished watch came out. */
public enum WatchVerdict {
    WON,
    /** The ship survived, but an objective was missed. */
    MISSED,
    /** The ship survived, but the story came to an ending that is a loss. */
    STORY_LOST,
    LOST,
    CREW_LOST;

    public static WatchVerdict of(ShipState ship) {
        if (ship.won()) {
            return WON;
        }
        return switch (ship.standing()) {
            case LOST -> LOST;
            case CREW_LOST -> CREW_LOST;
            case COMPLETED, RUNNING -> ship.objectivesMet() ? STORY_LOST : MISSED;
        };
    }
}
