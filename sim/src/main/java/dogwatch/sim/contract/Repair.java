package dogwatch.sim.contract;

/** A kind of repair that the director or a panel can raise. A game says which of them it suits. */
public enum Repair {
    REACTOR(SystemId.REACTOR),
    POWER_GRID(SystemId.POWER_GRID),
    COOLANT(SystemId.COOLANT),
    ENGINES(SystemId.ENGINES),
    SHIELDS(SystemId.SHIELDS),
    SENSORS(SystemId.SENSORS),
    COMMS(SystemId.COMMS),
    LIFE_SUPPORT(SystemId.LIFE_SUPPORT),
    HULL(SystemId.HULL),
    /** Ends jamming. */
    JAMMER(SystemId.COMMS),
    /** Ends a computer glitch. */
    COMPUTER(SystemId.SENSORS),
    /** Ends a hull breach. */
    BREACH(SystemId.HULL),
    /** Command gains distance by flying well. */
    HELM(SystemId.ENGINES),
    /** Command gains distance by finding a shorter way. */
    NAVIGATION(SystemId.SENSORS);

    private final SystemId system;

    Repair(SystemId system) {
        this.system = system;
    }

    /** A repair that a game suits, and the title of its task when it is played as that game. */
    public record Titled(Repair repair, Message title) {}

    /** Returns the ordinary repair of a system. */
    public static Repair of(SystemId system) {
        return valueOf(system.name());
    }

    public SystemId system() {
        return system;
    }

    public Titled titled(String title) {
        return new Titled(this, Message.literal(title));
    }
}
