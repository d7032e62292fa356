package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.FishingWater;

/** What somebody has walked up to a place to do. */
public sealed interface Activity {
    /** The type of its game. */
    String game();

    Place place();

    /** At the stove. */
    @StoredAs("cook")
    record Cook(int difficulty) implements Activity {
        @Override
        public String game() {
            return "cooking";
        }

        @Override
        public Place place() {
            return Place.GALLEY;
        }
    }

    /** At the beds. */
    @StoredAs("farm")
    record Farm(int difficulty) implements Activity {
        @Override
        public String game() {
            return "farming";
        }

        @Override
        public Place place() {
            return Place.HYDROPONICS;
        }
    }

    /** At a charted water. */
    @StoredAs("fish")
    record Fish(FishingWater water) implements Activity {
        @Override
        public String game() {
            return "fishing";
        }

        @Override
        public Place place() {
            return Place.SHORE;
        }
    }

    /** At the tracks with that id. */
    @StoredAs("hunt")
    record Hunt(int find) implements Activity {
        @Override
        public String game() {
            return "hunting";
        }

        @Override
        public Place place() {
            return Place.SHORE;
        }
    }

    /** At the crate with that id. */
    @StoredAs("pick")
    record Pick(int find) implements Activity {
        @Override
        public String game() {
            return "lockpicking";
        }

        @Override
        public Place place() {
            return Place.CARGO_HOLD;
        }
    }

    /** A game of the lounge that moves credits. One with no bets only pays, so no purse is taken to it. */
    @StoredAs("wager")
    record Wager(String game, int difficulty, boolean bets) implements Activity {
        @Override
        public Place place() {
            return Place.LOUNGE;
        }
    }

    /** A match in the gym, which counts in its standings. */
    @StoredAs("fixture")
    record Fixture(String game, int difficulty) implements Activity {
        @Override
        public Place place() {
            return Place.GYM;
        }
    }

    /** Any other game of a place. It needs no stores. */
    @StoredAs("pastime")
    record Pastime(Place place, String game, int difficulty) implements Activity {}
}
