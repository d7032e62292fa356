package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.RefusedException;

/** A piece of the rules, or a change that the host wants made. */
@FunctionalInterface
public interface ShipChange {
    /** Throws a {@link RefusedException} if the ship is not in a state for it. */
    void applyTo(ShipTransaction ship);
}
