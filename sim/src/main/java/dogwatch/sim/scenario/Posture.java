package dogwatch.sim.scenario;

/** The ship's state of alert. Red puts the crew under stress. */
public enum Posture {
    GREEN,
    YELLOW,
    RED
}
