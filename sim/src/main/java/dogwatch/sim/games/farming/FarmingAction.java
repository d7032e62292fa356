package dogwatch.sim.games.farming;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.Item;

/** What a farmer can do. Places are in the units of {@link GardenLayout}. */
public sealed interface FarmingAction {
    /** Highlights a seed packet before the season, and cancels any choice already made. */
    @StoredAs("browse")
    record Browse(Item seed) implements FarmingAction {}

    /** Chooses a seed. The season begins when every farmer has chosen. */
    @StoredAs("choose")
    record Choose(Item seed) implements FarmingAction {}

    /** Walks in a direction until told otherwise, and drops any errand. Each component is -1, 0 or 1. */
    @StoredAs("steer")
    record Steer(int across, int down) implements FarmingAction {}

    /** Walks to a place, and does there what {@link Use} would. */
    @StoredAs("errand")
    record Errand(double x, double y) implements FarmingAction {}

    /** Takes the tool from the rack underfoot, or else uses the one in hand. */
    @StoredAs("use")
    record Use() implements FarmingAction {}

    /** At the shed, changes to the next kind of seed that is left. */
    @StoredAs("next_seed")
    record NextSeed() implements FarmingAction {}
}
