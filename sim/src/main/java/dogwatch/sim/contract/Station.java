package dogwatch.sim.contract;

/** Where a crew member sits. */
public enum Station {
    ENGINEERING("Okafor"),
    SENSORS("Lindqvist"),
    LIFE_SUPPORT("Tanaka"),
    COMMAND("Varga");

    private final String crewName;

    Station(String crewName) {
        this.crewName = crewName;
    }

    /** Returns the name of the AI crew member who holds the station when no player does. */
    public String crewName() {
        return crewName;
    }
}
