package dogwatch.sim.contract;

/** The ways in which the ship's state makes a game harder. */
public enum ModifierType {
    JAMMING,
    LOW_POWER,
    DAMAGE,
    STRESS,
    GLITCH
}
