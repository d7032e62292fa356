package dogwatch.sim.contract;

/** The ship's systems, each with the station that looks after it. */
public enum SystemId {
    REACTOR("Reactor", Station.ENGINEERING),
    POWER_GRID("Power grid", Station.ENGINEERING),
    COOLANT("Coolant", Station.ENGINEERING),
    ENGINES("Engines", Station.ENGINEERING),
    SHIELDS("Shields", Station.ENGINEERING),
    SENSORS("Sensors", Station.SENSORS),
    COMMS("Comms", Station.SENSORS),
    LIFE_SUPPORT("Life support", Station.LIFE_SUPPORT),
    HULL("Hull", Station.LIFE_SUPPORT);

    private final String title;
    private final Station station;

    SystemId(String title, Station station) {
        this.title = title;
        this.station = station;
    }

    /** The name used in stored data. Screens take theirs from the text bundle. */
    public String title() {
        return title;
    }

    public Station station() {
        return station;
    }
}
