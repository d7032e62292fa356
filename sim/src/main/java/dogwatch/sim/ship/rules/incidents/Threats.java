package dogwatch.sim.ship.rules.incidents;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.ship.model.sensors.Strike;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.sensors.Contacts;
import java.util.Optional;

/** Puts an incident that comes from outside on the scope, where it is a threat until it strikes. */
public final class Threats {
    private Threats() {}

    /** Returns the kind of contact that brings an incident of that type, if it comes from outside. */
    public static Optional<ContactKind> bringing(Incident.Type type) {
        return switch (type) {
            case BREACH -> Optional.of(ContactKind.DEBRIS);
            case SOLAR_FLARE -> Optional.of(ContactKind.FLARE);
            case RAIDER -> Optional.of(ContactKind.RAIDER);
            default -> Optional.empty();
        };
    }

    /** Puts the incident on the scope, to begin when it strikes. Returns false if it must begin at once instead. */
    static boolean send(ShipTransaction ship, IncidentPlan plan) {
        Optional<ContactKind> kind = bringing(plan.type());
        if (kind.isEmpty() || plan.warning() == 0) {
            return false;
        }
        Compartment room = requireNonNull(plan.room());
        Strike strike = new Strike(room, room.houses().orElse(null), ship.now() + ShipTime.millis(plan.warning()));
        return Contacts.addThreat(ship, kind.get(), strike, plan);
    }
}
