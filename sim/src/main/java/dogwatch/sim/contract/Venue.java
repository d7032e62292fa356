package dogwatch.sim.contract;

/** Where a game is played: at one of the stations, or somewhere that the crew goes off watch. */
public enum Venue {
    ENGINEERING,
    SENSORS,
    LIFE_SUPPORT,
    COMMAND,
    GALLEY,
    HYDROPONICS,
    SHORE,
    CARGO_HOLD,
    LOUNGE,
    GYM,
    HOLODECK;

    /** Whether its games are the short repairs of a watch. */
    public boolean onWatch() {
        return this == ENGINEERING || this == SENSORS || this == LIFE_SUPPORT || this == COMMAND;
    }
}
