package dogwatch.sim.ship.model.sensors;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import org.jspecify.annotations.Nullable;

/**
 * Where and when a threat will hit.
 *
 * @param system what it will damage, apart from the hull
 * @param at milliseconds into the watch
 */
public record Strike(Compartment room, @Nullable SystemId system, long at) {}
