package dogwatch.sim.ship.rules.course;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.rules.ShipTransaction;

/** What each state of alert gives and costs. The stress that red puts on games is one of the ship's modifiers. */
public final class AlertEffects {
    private static final double MORALE_LOST_AT_RED = 4;
    private static final double MORALE_LOST_AT_YELLOW = 1;
    private static final double MORALE_REGAINED = 1;
    private static final double STEPS_A_MINUTE = 600;

    private AlertEffects() {}

    /** Returns the factor on the speed of work by hand. */
    public static double handPace(Posture posture) {
        return switch (posture) {
            case GREEN -> 1;
            case YELLOW -> 1.2;
            case RED -> 1.6;
        };
    }

    /** Returns the factor on the shields' output against a hit. */
    public static double shieldFirmness(Posture posture) {
        return switch (posture) {
            case GREEN -> 1;
            case YELLOW -> 1.05;
            case RED -> 1.2;
        };
    }

    /** Returns the change in morale over a minute. With no alert it recovers, but only as far as the usual. */
    public static double moraleAMinute(Posture posture) {
        return switch (posture) {
            case GREEN -> MORALE_REGAINED;
            case YELLOW -> -MORALE_LOST_AT_YELLOW;
            case RED -> -MORALE_LOST_AT_RED;
        };
    }

    static void step(ShipTransaction ship) {
        Supplies supplies = ship.state().supplies();
        double change = moraleAMinute(ship.state().posture()) / STEPS_A_MINUTE;
        double morale =
                Numbers.clamp(supplies.morale() + change, 0, Math.max(supplies.morale(), Supplies.USUAL_MORALE));
        if (morale != supplies.morale()) {
            ship.set(supplies.withMorale(morale));
        }
    }
}
