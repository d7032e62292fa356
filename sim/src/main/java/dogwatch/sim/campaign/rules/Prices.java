package dogwatch.sim.campaign.rules;

import dogwatch.sim.campaign.model.Dock;
import dogwatch.sim.campaign.model.Way;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.scenario.Refit;

/** What things cost in dock, and what a leg costs, in the ship's credits. */
public final class Prices {
    /** The wages and fuel of one day under way. */
    private static final int DAY = 50;

    private static final int PATROL_TOLL = 200;

    private static final int HEALTH_POINT = 9;
    private static final int PART = 350;

    /** An outpost charges this much of a port's price, in percent. */
    private static final int OUTPOST_PERCENT = 125;

    private static final int PERCENT = 100;

    private Prices() {}

    /** Returns what a way costs in wages, fuel and tolls. It is paid on arrival. */
    public static int ofWay(Way way) {
        return DAY * way.days() + (way.lane() == Lane.PATROLLED ? PATROL_TOLL : 0);
    }

    public static int ofRepair(Dock dock, int points) {
        return at(dock, HEALTH_POINT * points);
    }

    public static int ofPart(Dock dock) {
        return at(dock, PART);
    }

    public static int ofRefit(Dock dock, Refit refit) {
        return at(dock, listed(refit));
    }

    /** Returns what any dock pays for a refit that is aboard. */
    public static int forRefit(Refit refit) {
        return listed(refit) / 2;
    }

    /** Returns what a port pays for one fresh item from the stores, or 0 if it does not want it. */
    public static int forGoods(Item item) {
        return switch (item.kind()) {
            case VEGETABLE, FISH, MEAT, MATERIAL, GEAR -> item.worth();
            // Every voyage is issued with a dart gun.
            case WEAPON -> item == Item.DART_GUN ? 0 : item.worth();
            case PART -> PART / 3;
            case SUPPLY, SEED -> 0;
        };
    }

    private static int at(Dock dock, int price) {
        return dock.port() ? price : price * OUTPOST_PERCENT / PERCENT;
    }

    private static int listed(Refit refit) {
        return switch (refit) {
            case INTERCOM, GRAPPLE, ICE_SCOOP, THIRD_LOCK, SICK_BAY, DECOY, PROBE -> 900;
            case HEAT_SINK, EMERGENCY_CELL, BYPASS, FALSE_COLOURS -> 1100;
            case PATCH_GEL, BLAST_DOORS, AFTERBURNER -> 1400;
            case FABRICATOR, POINT_DEFENCE -> 1700;
        };
    }
}
