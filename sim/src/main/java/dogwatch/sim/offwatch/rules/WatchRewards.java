package dogwatch.sim.offwatch.rules;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Supplies;
import dogwatch.sim.ship.rules.outcomes.Scoring;
import java.util.List;

/** The deck's starting state, and the effects that watches have on it. */
public final class WatchRewards {
    /** A watch shorter than this pays nothing and begins no new break, so ending watches early gains nothing. */
    public static final int SHORTEST_SECONDS = 60;

    private static final List<Goods> FIRST_STORES = List.of(
            Goods.of(Item.HOOK, 3),
            Goods.of(Item.CLIP, 3),
            Goods.of(Item.AMMUNITION, 8),
            Goods.of(Item.POTATO_SEED, 20),
            Goods.of(Item.POTATO, 2),
            Goods.of(Item.ONION, 1),
            Goods.of(Item.DART_GUN, 1));
    private static final List<Recipe> FIRST_RECIPES =
            List.of(Recipe.STEW, Recipe.CHIPS, Recipe.GRILLED_FISH, Recipe.STEAK, Recipe.HASH, Recipe.FISH_AND_CHIPS);

    private static final double MILLIS_PER_MINUTE = 60_000;
    private static final double HUNGER_PER_MINUTE = 2.5;
    private static final double THERMOS_HUNGER_SHARE = 0.6;
    private static final double HEALING_PER_MINUTE = 2;
    private static final double CREDITS_PER_MINUTE = 4;
    private static final double POINTS_PER_CREDIT = 100;
    private static final int FOR_A_WIN = 25;
    /** Wages are this much higher at full morale, and lower at none. */
    private static final double MORALE_SWING = 0.25;

    private static final int MORALE_LOST_BY_HUNGER = 8;
    /** After each watch, morale keeps this share of its distance from the usual. */
    private static final double MORALE_KEPT = 0.7;

    /** The share of the morale that was gained or lost on watch which lasts afterwards. */
    private static final double MORALE_CARRIED = 0.25;

    private WatchRewards() {}

    public static OffWatchTransaction firstDay(long seed) {
        OffWatchTransaction offWatchTransaction =
                new OffWatchTransaction(DeckState.bare(seed).withRecipes(FIRST_RECIPES));
        offWatchTransaction.store(FIRST_STORES, LedgerEntry.Cause.ISSUED);
        offWatchTransaction.person(PersonId.FIRST);
        offWatchTransaction.add(new Discovery.Charted(offWatchTransaction.nextId(), FishingWater.REED_LAKE));
        Salvage.crate(offWatchTransaction, Difficulty.MIN);
        Salvage.tracks(offWatchTransaction, List.of(Quarry.DUNE_HARE));
        return offWatchTransaction;
    }

    /**
     * Brings the deck up to date with a watch that has moved on.
     *
     * @param events everything that happened between the two states
     * @param standing the players who currently hold a station
     */
    public static void follow(
            OffWatchTransaction offWatchTransaction,
            ShipState before,
            ShipState after,
            List<ShipEvent> events,
            WatchCrew standing) {
        offWatchTransaction.set(offWatchTransaction
                .state()
                .withRoll(offWatchTransaction.state().roll().joinedBy(standing)));
        List<PersonId> crew = offWatchTransaction.state().roll().people();
        passTime(offWatchTransaction, Math.max(0, after.now() - before.now()), crew);
        offWatchTransaction.set(offWatchTransaction.state().withClosed(Place.closedOn(after)));
        for (ShipEvent event : events) {
            if (event instanceof ShipEvent.ContactIdentified identified) {
                Salvage.ofContact(offWatchTransaction, identified.contact());
            }
        }
        for (int drawn = before.supplies().drawnParts();
                drawn < after.supplies().drawnParts();
                drawn++) {
            usePart(offWatchTransaction);
        }
        if (before.running() && !after.running()) {
            returnUnusedParts(offWatchTransaction, after.supplies());
        }
        if (before.running() && !after.running() && after.now() >= ShipTime.millis(SHORTEST_SECONDS)) {
            end(offWatchTransaction, after, crew);
        }
    }

    /** Returns the wage that each player earns for a finished watch. */
    public static int wage(ShipState ended, int morale) {
        double earned = CREDITS_PER_MINUTE * ended.now() / MILLIS_PER_MINUTE
                + Scoring.of(ended).total() / POINTS_PER_CREDIT
                + (ended.won() ? FOR_A_WIN : 0);
        double mood = (double) (morale - DeckState.USUAL_MORALE) / DeckState.USUAL_MORALE;
        return (int) Math.round(earned * (1 + MORALE_SWING * mood));
    }

    /** Takes a repair part out of the stores, for the ship. */
    static void usePart(OffWatchTransaction offWatchTransaction) {
        offWatchTransaction.claimBenefit(Benefit.REPAIRS, 1);
        offWatchTransaction.remove(Goods.of(Item.REPAIR_PART, 1), LedgerEntry.Cause.REPAIR);
    }

    /** Gives the stores back as many parts as the ship drew from them and still has. */
    private static void returnUnusedParts(OffWatchTransaction offWatchTransaction, Supplies supplies) {
        int unused = Math.min(supplies.drawnParts(), supplies.parts());
        if (unused > 0) {
            offWatchTransaction.store(List.of(Goods.of(Item.REPAIR_PART, unused)), LedgerEntry.Cause.REPAIR);
        }
    }

    private static void passTime(OffWatchTransaction offWatchTransaction, long millis, List<PersonId> crew) {
        double minutes = millis / MILLIS_PER_MINUTE;
        offWatchTransaction.set(
                offWatchTransaction.state().withNow(offWatchTransaction.state().now() + millis));
        for (PersonId personId : crew) {
            Shipmate person = offWatchTransaction.person(personId);
            double rate = HUNGER_PER_MINUTE * (person.equipment().contains(Item.THERMOS) ? THERMOS_HUNGER_SHARE : 1);
            offWatchTransaction.set(person.withHunger(Math.min(Shipmate.FULL, person.hunger() + rate * minutes))
                    .withHealth(Math.min(Shipmate.FULL, person.health() + HEALING_PER_MINUTE * minutes)));
        }
    }

    private static void end(OffWatchTransaction offWatchTransaction, ShipState ended, List<PersonId> crew) {
        int wage = wage(ended, offWatchTransaction.state().morale());
        crew.forEach(personId -> offWatchTransaction.pay(personId, wage, LedgerEntry.Cause.WAGES));
        offWatchTransaction.state().people().forEach(person -> offWatchTransaction.set(person.withCalm(0)));
        DeckState life = offWatchTransaction.state();
        int morale = DeckState.USUAL_MORALE + (int) (MORALE_KEPT * (life.morale() - DeckState.USUAL_MORALE));
        offWatchTransaction.set(
                life.withWatches(life.watches() + 1).withHad(List.of()).withMorale(morale));
        offWatchTransaction.changeMorale((int) Math.round(MORALE_CARRIED
                * (ended.supplies().morale() - ended.scenario().script().startingMorale())));
        // Ignore second players, who may have stopped playing long ago.
        if (crew.stream()
                .filter(personId -> !personId.second())
                .map(offWatchTransaction::person)
                .anyMatch(Shipmate::famished)) {
            offWatchTransaction.changeMorale(-MORALE_LOST_BY_HUNGER);
        }
        // Make sure that every break has a hunt, whatever the sensors found.
        if (life.finds(Discovery.Tracks.class).isEmpty()) {
            Salvage.tracks(offWatchTransaction, List.of(Quarry.DUNE_HARE));
        }
    }
}
