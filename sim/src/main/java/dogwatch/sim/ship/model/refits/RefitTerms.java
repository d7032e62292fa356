package dogwatch.sim.ship.model.refits;

import dogwatch.sim.scenario.Refit;

/**
 * How often a refit can be used, and for how long.
 *
 * @param charges the uses in one watch; 0 for no limit
 * @param seconds how long one use runs; 0 if it is over at once
 * @param cooldownSeconds the wait between the end of one use and the next
 */
public record RefitTerms(Operation operation, Target target, int charges, int seconds, int cooldownSeconds) {
    /** How a refit is worked. */
    public enum Operation {
        /** It has no control, and works by itself. */
        AUTOMATIC,
        /** Once it is used, it runs to its end. */
        TRIGGER,
        /** It can be stopped early. */
        SWITCH
    }

    /** What a use is aimed at. */
    public enum Target {
        NONE,
        CIRCUIT,
        ROOM,
        CONTACT
    }

    public static RefitTerms of(Refit refit) {
        return switch (refit) {
            case HEAT_SINK -> new RefitTerms(Operation.TRIGGER, Target.CIRCUIT, 0, 20, 60);
            case EMERGENCY_CELL -> new RefitTerms(Operation.TRIGGER, Target.NONE, 2, 40, 0);
            case FABRICATOR -> new RefitTerms(Operation.SWITCH, Target.NONE, 1, 120, 0);
            case BYPASS -> new RefitTerms(Operation.SWITCH, Target.CIRCUIT, 0, 40, 60);
            case THIRD_LOCK -> new RefitTerms(Operation.AUTOMATIC, Target.NONE, 0, 0, 0);
            case DECOY -> new RefitTerms(Operation.TRIGGER, Target.NONE, 2, 20, 0);
            case PROBE -> new RefitTerms(Operation.TRIGGER, Target.CONTACT, 3, 30, 0);
            case POINT_DEFENCE -> new RefitTerms(Operation.TRIGGER, Target.NONE, 0, 10, 45);
            case SICK_BAY -> new RefitTerms(Operation.TRIGGER, Target.NONE, 2, 120, 0);
            case PATCH_GEL -> new RefitTerms(Operation.TRIGGER, Target.ROOM, 2, 0, 0);
            case ICE_SCOOP -> new RefitTerms(Operation.SWITCH, Target.NONE, 0, 30, 90);
            case BLAST_DOORS -> new RefitTerms(Operation.SWITCH, Target.ROOM, 0, 20, 60);
            case AFTERBURNER -> new RefitTerms(Operation.SWITCH, Target.NONE, 2, 15, 45);
            case GRAPPLE -> new RefitTerms(Operation.SWITCH, Target.CONTACT, 0, 40, 30);
            case FALSE_COLOURS -> new RefitTerms(Operation.TRIGGER, Target.NONE, 1, 90, 0);
            case INTERCOM -> new RefitTerms(Operation.TRIGGER, Target.NONE, 2, 30, 0);
        };
    }

    public boolean limited() {
        return charges > 0;
    }
}
