package dogwatch.sim.ship;

import dogwatch.sim.ship.power.PowerRules;

/** A command that needs nothing but the ship. */
public interface RuleCommand extends ShipCommand {
    /** Throws a {@link RefusedException} when the ship will not have it. */
    void applyTo(Draft ship);

    default Transition on(ShipState state) {
        Draft ship = new Draft(state);
        if (!state.running()) {
            throw ship.refusal("refused.over");
        }
        applyTo(ship);
        PowerRules.share(ship);
        Watch.endIfDue(ship);
        return ship.finish();
    }
}
