package dogwatch.sim.ship.rules.incidents;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.ActiveIncident;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import java.util.Optional;

/** What one type of incident does. */
interface IncidentBehaviour {
    static Optional<IncidentBehaviour> of(Incident.Type type) {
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

    /** Returns the rooms where it can happen when none is specified. */
    List<Compartment> places();

    /** The incident that it starts when it is left at its worst. */
    Incident.Type leadsTo();

    /** Does the first damage and raises the tasks. This is the only time that it raises any. */
    void begin(ShipTransaction ship, ActiveIncident incident);

    /** Does the harm that recurs every ten seconds. */
    void pulse(ShipTransaction ship, ActiveIncident incident);

    /** Applies the effects that last as long as the incident does, at its current severity. */
    default void applyLastingEffects(ShipTransaction ship, ActiveIncident incident) {}

    /** Removes the lasting effects when the incident ends. */
    default void end(ShipTransaction ship, ActiveIncident incident) {}

    /** Whether the incident has ended without any task resolving it. */
    default boolean endsByItself(ShipState ship, ActiveIncident incident) {
        return false;
    }
}
