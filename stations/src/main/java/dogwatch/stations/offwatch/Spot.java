package dogwatch.stations.offwatch;

import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.Place;
import javafx.geometry.Point2D;

/** Something on the deck that a person can walk up to and use. */
public sealed interface Spot {
    /** Returns where a person stands to use the spot. */
    Point2D at();

    /** The quartermaster's counter, the lockers or the mess table. */
    record Counter(Point2D at, StoresScreen.Tab tab) implements Spot {}

    /** The place in a room where its games are started. */
    record Room(Point2D at, Place place) implements Spot {}

    /** The bank of a fishing water, whether or not it is charted. */
    record Bank(Point2D at, FishingWater water) implements Spot {}

    /** A crate, tracks or a carcass. */
    record Find(Point2D at, Discovery find) implements Spot {}

    /** The ladder by which the player leaves the deck. */
    record Ladder(Point2D at) implements Spot {}
}
