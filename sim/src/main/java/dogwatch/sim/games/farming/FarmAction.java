package dogwatch.sim.games.farming;

import dogwatch.sim.deck.Item;

/** What a farmer can do. Places are in the units of {@link Garden}. */
public sealed interface FarmAction {
    /** Looks at a packet, before the season. It also takes back a choice. */
    record Browse(Item seed) implements FarmAction {}

    /** The season begins when every farmer has chosen. */
    record Choose(Item seed) implements FarmAction {}

    /** Walks this way until told otherwise, and drops any errand. Each part is -1, 0 or 1. */
    record Steer(int across, int down) implements FarmAction {}

    /** Walks to a place, and does there what {@link Use} would. */
    record Errand(double x, double y) implements FarmAction {}

    /** Takes the tool from the rack underfoot, or else uses the one in hand. */
    record Use() implements FarmAction {}

    /** At the shed, changes to the next kind of seed that is left. */
    record NextSeed() implements FarmAction {}
}
