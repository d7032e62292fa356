package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.RefusedException;

/** A change to the ship, made by one of its rules or at the host's request. */
@FunctionalInterface
public interface ShipChange {
    /** Applies the change, or throws a {@link RefusedException} if the ship's state does not allow it. */
    void applyTo(ShipTransaction ship);
}
