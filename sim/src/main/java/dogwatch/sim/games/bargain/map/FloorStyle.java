package dogwatch.sim.games.bargain.map;

import dogwatch.sim.contract.Numbers;

/** A floor's wall layout, with how many patches of each terrain and how many single spikes it has. */
public record FloorStyle(WallLayout layout, int reeds, int pools, int pits, int spikes) {
    private static final int MOST_OF_A_KIND = 40;

    public FloorStyle {
        Numbers.require("reeds", reeds, 0, MOST_OF_A_KIND);
        Numbers.require("pools", pools, 0, MOST_OF_A_KIND);
        Numbers.require("pits", pits, 0, MOST_OF_A_KIND);
        Numbers.require("spikes", spikes, 0, MOST_OF_A_KIND);
    }
}
