package dogwatch.sim.scenario;

/** The drawn faces that a speaker can have. The first four are the ship's own people. */
public enum Portrait {
    VARGA,
    OKAFOR,
    LINDQVIST,
    TANAKA,
    RAIDER,
    CORSAIR,
    TRADER,
    PILOT,
    MINER,
    DOCTOR,
    OFFICER,
    DISPATCHER,
    ELDER,
    CHILD,
    SCIENTIST,
    PURSER,
    MONK,
    MACHINE,
    STRANGER,
    COOK
}
