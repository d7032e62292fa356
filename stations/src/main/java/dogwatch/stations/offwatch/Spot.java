package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Place;
import javafx.geometry.Point2D;

/** Something on the deck that a person can walk up to and use. */
public sealed interface Spot {
    /** Where they stand. */
    Point2D at();

    /** The quartermaster's counter, the lockers or the mess table. */
    record Counter(Point2D at, StoresScreen.Tab tab) implements Spot {}

    /** Where a room's games begin. */
    record Room(Point2D at, Place place) implements Spot {}

    /** The edge of a water, whether or not it is charted. */
    record Bank(Point2D at, FishingWater water) implements Spot {}

    /** A crate, tracks or a carcass. */
    record Lying(Point2D at, Discovery find) implements Spot {}

    /** The way back. */
    record Ladder(Point2D at) implements Spot {}
}
