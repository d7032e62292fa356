package dogwatch.sim.ship.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.ship.Draft;
import dogwatch.sim.ship.ShipState;
import dogwatch.sim.ship.deck.Compartment;
import java.util.List;
import java.util.Optional;

/** What one type of incident does. */
interface Hazard {
    static Optional<Hazard> of(Incident.Type type) {
        return Optional.ofNullable(
                switch (type) {
                    case POWER_SURGE -> new PowerSurge();
                    case COOLANT_LEAK -> new CoolantLeak();
                    case BREACH -> new Breach();
                    case FIRE -> new Fire();
                    case CONTAMINATION -> new Contamination();
                    case JAMMING -> new Jamming();
                    case SOLAR_FLARE -> new SolarFlare();
                    case COMPUTER_GLITCH -> new ComputerGlitch();
                    case DISTRESS_CALL -> new DistressCall();
                    case RAIDER -> new Raider();
                    case OTHER -> null;
                });
    }

    /** Where it happens when nobody has said. */
    List<Compartment> places();

    /** The incident that it starts when it is left at its worst. */
    Incident.Type leadsTo();

    /** Does the first damage and raises the tasks. This is the only time that it raises any. */
    void begin(Draft ship, Trouble trouble);

    /** The harm that it does every ten seconds. */
    void pulse(Draft ship, Trouble trouble);

    /** Puts on the ship what lasts for as long as the incident does, at its present severity. */
    default void manifest(Draft ship, Trouble trouble) {}

    /** Takes that away again. */
    default void end(Draft ship, Trouble trouble) {}

    /** Whether it has ended with no task's help. */
    default boolean spent(ShipState ship, Trouble trouble) {
        return false;
    }
}
