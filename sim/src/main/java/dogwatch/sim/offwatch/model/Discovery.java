package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Quarry;
import java.util.List;

/** Something that the sensors have turned up, or that lies where it was left. */
public sealed interface Discovery {
    /** Returns an id that is unique among all discoveries. */
    int id();

    /** Locked salvage in the hold. */
    @StoredAs("crate")
    record Crate(int id, int difficulty, List<Goods> contents) implements Discovery {}

    /** A place to fish, which stays on the chart. */
    @StoredAs("charted")
    record Charted(int id, FishingWater water) implements Discovery {}

    /** Where a hunt begins. The slot is its place on the shore, from 0. */
    @StoredAs("tracks")
    record Tracks(int id, int slot, Quarry quarry) implements Discovery {}

    /** The loot that a hunt has left where its tracks were. */
    @StoredAs("carcass")
    record Carcass(int id, int slot, Quarry quarry, Stock loot) implements Discovery {}
}
