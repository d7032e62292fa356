package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;

/** What one refit does. {@link RefitRules} keeps its charges and its times. */
interface RefitBehaviour {
    /** The one place that lists each refit's behaviour. */
    static RefitBehaviour of(Refit refit) {
        return switch (refit) {
            case HEAT_SINK -> new HeatSink();
            case EMERGENCY_CELL -> new EmergencyCell();
            case FABRICATOR -> new Fabricator();
            case BYPASS -> new Bypass();
            case THIRD_LOCK -> new ThirdLock();
            case DECOY -> new Decoy();
            case PROBE -> new Probe();
            case POINT_DEFENCE -> new PointDefence();
            case SICK_BAY -> new SickBay();
            case PATCH_GEL -> new PatchGel();
            case ICE_SCOOP -> new IceScoop();
            case BLAST_DOORS -> new BlastDoors();
            case AFTERBURNER -> new Afterburner();
            case GRAPPLE -> new Grapple();
            case FALSE_COLOURS -> new FalseColours();
            case INTERCOM -> new Intercom();
        };
    }

    /**
     * Starts a use and takes its price, or refuses. A panel tries this on the ship as its station sees it, so it must
     * need none of a contact's secrets.
     */
    default void begin(ShipTransaction ship, RefitUse use) {}

    /** Runs in each step of a use, including its last. */
    default void run(ShipTransaction ship, RefitUse use) {}

    /** Runs when a use has had all its time. */
    default void finish(ShipTransaction ship, RefitUse use) {}

    /** Runs when a use is stopped early. */
    default void stop(ShipTransaction ship, RefitUse use) {}

    /** Runs in each step for as long as the refit is aboard. */
    default void standBy(ShipTransaction ship) {}
}
