package dogwatch.sim.ship.rules;

import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Strike;

/**
 * What the running refits add to the figures of the stations' rules. The refits' own rules stand above those, so the
 * figures are kept here, where both can use them. With no refit running, each leaves its figure exactly as it was.
 */
public final class RefitEffects {
    /** Percent of power. */
    public static final double CELL_SUPPLY = 200;

    public static final double FABRICATOR_DRAW = 80;

    /** Points of heat a second. */
    public static final double BYPASS_HEAT = 2;

    public static final double BURNER_HEAT = 4;

    /** Kilometres a second. */
    public static final double BURNER_SPEED = 2;

    /** The shares of its speed that the ship keeps. */
    public static final double SCOOPING_SPEED = 0.5;

    public static final double TOWING_SPEED = 0.75;

    /** A shot at most this long before the hit is at close range. */
    public static final long CLOSE_SHOT_MILLIS = 4000;

    /** The shares of a hit that get through. */
    public static final double AFTER_A_CLOSE_SHOT = 0.4;

    public static final double AFTER_A_LONG_SHOT = 0.7;
    public static final double THROUGH_BLAST_DOORS = 0.5;

    /** The factors on the hands' pace. */
    public static final double RESTED_PACE = 1.5;

    public static final double RALLIED_PACE = 2;

    /** The factor on how fast a hand recovers in the quarters. */
    public static final double SICK_BAY_HEALING = 4;

    private RefitEffects() {}

    /** Returns the power that is added to both the reactor's supply and the grid's limit. */
    public static double extraSupply(ShipState ship) {
        return ship.refits().running(Refit.EMERGENCY_CELL) ? CELL_SUPPLY : 0;
    }

    public static double extraDraw(ShipState ship) {
        return ship.refits().running(Refit.FABRICATOR) ? FABRICATOR_DRAW : 0;
    }

    public static double extraHeat(ShipState ship, SystemId system) {
        boolean burning = system == SystemId.ENGINES && ship.refits().running(Refit.AFTERBURNER);
        return (ship.refits().bypasses(system) ? BYPASS_HEAT : 0) + (burning ? BURNER_HEAT : 0);
    }

    /** Returns the ship's speed when it is under way, in kilometres a second. */
    public static double speed(ShipState ship) {
        RefitState refits = ship.refits();
        return (ship.output(SystemId.ENGINES) + (refits.running(Refit.AFTERBURNER) ? BURNER_SPEED : 0))
                * (refits.running(Refit.ICE_SCOOP) ? SCOOPING_SPEED : 1)
                * (refits.running(Refit.GRAPPLE) ? TOWING_SPEED : 1);
    }

    /** Whether the contact is a raider whose shot would go to the decoy. */
    public static boolean decoyed(ShipState ship, Contact threat) {
        return threat.kind() == ContactKind.RAIDER && ship.refits().running(Refit.DECOY);
    }

    /** Returns the share of a hit by debris or a raider that the refits let through. */
    public static double throughRefits(ShipState ship, Contact threat, Strike strike) {
        double afterTheShot = ship.refits()
                .current(Refit.POINT_DEFENCE)
                .filter(shot -> threat.id().equals(shot.contactId()))
                .map(shot -> afterAShot(strike.at() - shot.startedAt()))
                .orElse(1.0);
        return afterTheShot * (ship.refits().locksDown(strike.room()) ? THROUGH_BLAST_DOORS : 1);
    }

    /** Returns the share of a hit that is left when point defence fires that long before it. */
    public static double afterAShot(long millisBefore) {
        return millisBefore <= CLOSE_SHOT_MILLIS ? AFTER_A_CLOSE_SHOT : AFTER_A_LONG_SHOT;
    }

    /** Returns the factor on how fast one hand walks and works. */
    public static double handPace(ShipState ship, String name) {
        return (ship.refits().rested().contains(name) ? RESTED_PACE : 1)
                * (ship.refits().running(Refit.INTERCOM) ? RALLIED_PACE : 1);
    }

    /** Returns the factor on how fast a hand recovers in the room. */
    public static double healing(ShipState ship, Compartment room) {
        return room == Compartment.QUARTERS && ship.fitted(Refit.SICK_BAY) ? SICK_BAY_HEALING : 1;
    }
}
