package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.StoredAs;
import dogwatch.sim.offwatch.FishingWater;

/** An off-watch activity that a player can start at a place on the deck. */
public sealed interface Activity {
    /** The type of its game. */
    String game();

    Place place();

    /** Cooking in the galley. */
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

    /** Farming in hydroponics. */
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

    /** Fishing at a charted water. */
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

    /** Hunting at the tracks with the given discovery id. */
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

    /** Picking the lock of the crate with the given discovery id. */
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

    /** A lounge game played for credits. One with no bets only pays out, so no credits are reserved for it. */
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

    /** Any other game at a place. It needs nothing from the stores. */
    @StoredAs("pastime")
    record Pastime(Place place, String game, int difficulty) implements Activity {}
}
