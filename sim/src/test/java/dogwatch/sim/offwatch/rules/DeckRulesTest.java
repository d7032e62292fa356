package dogwatch.sim.offwatch.rules;

import static dogwatch.sim.offwatch.rules.Decks.FINE;
import static dogwatch.sim.offwatch.rules.Decks.ONE;
import static dogwatch.sim.offwatch.rules.Decks.TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Receipt;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.model.Trophy;
import dogwatch.sim.offwatch.model.WatchCrew;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.ship.model.ShipState;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeckRulesTest {
    private final OffWatchTransaction books = Decks.fresh();

    private Shipmate one() {
        return books.person(ONE);
    }

    private int count(Item item) {
        return books.state().stores().count(item);
    }

    private void serve(Meal meal, DeckCommand.Way way) {
        new DeckCommand.Serve(Decks.cook(books, meal), way).carryOut(books, ONE);
    }

    private Receipt play(Activity pursuit, Outcome outcome, ActivityYield haul) {
        OpenActivity visit =
                ActivityRules.open(books, ONE, pursuit, Party.ALONE).visit();
        OffWatchTransaction settling = new OffWatchTransaction(books.state());
        Receipt receipt = ActivityRules.settle(settling, visit.id(), outcome, 700, haul);
        books.set(settling.state());
        return receipt;
    }

    private Activity pursuit(String game) {
        return switch (game) {
            case "cooking" -> new Activity.Cook(1);
            case "farming" -> new Activity.Farm(1);
            case "fishing" -> new Activity.Fish(FishingWater.REED_LAKE);
            case "hunting" ->
                new Activity.Hunt(
                        books.state().finds(Discovery.Tracks.class).get(0).id());
            default ->
                new Activity.Pick(
                        books.state().finds(Discovery.Crate.class).get(0).id());
        };
    }

    @ParameterizedTest
    @CsvSource({"cooking, food", "farming, seeds", "fishing, hooks", "hunting, ammunition", "lockpicking, clips"})
    void everyGameIsOpenOnTheFirstDayAndRefusedAtNoCostWithEmptyStores(String game, String lacking) {
        assertThat(ActivityRules.obstacle(books.state(), ONE, pursuit(game)).map(Message::toString))
                .isEmpty();
        books.set(books.state().withStores(Stock.EMPTY));
        DeckState before = books.state();
        assertThatThrownBy(() -> ActivityRules.open(books, ONE, pursuit(game), Party.ALONE))
                .hasMessage("deck.refused.no_" + lacking);
        assertThat(books.state()).isEqualTo(before);
    }

    @Test
    void nobodyIsEverStuck() {
        books.set(books.state().withStores(Stock.EMPTY));
        books.set(one().withCredits(0));
        for (Item basic : List.of(Item.HOOK, Item.CLIP, Item.AMMUNITION, Item.POTATO_SEED)) {
            new DeckCommand.Buy(basic).carryOut(books, ONE);
            assertThat(count(basic)).isPositive();
            assertThatThrownBy(() -> new DeckCommand.Buy(basic).carryOut(books, ONE))
                    .hasMessageStartingWith("deck.refused.credits");
        }
    }

    @Test
    void aWatchPaysByItsLengthAndMoraleMovesThePay() {
        ShipState ended = Decks.ship().withNow(600_000).withStanding(ShipState.Standing.LOST);
        assertThat(Stream.of(0, 50, 100).map(morale -> WatchRewards.wage(ended, morale)))
                .containsExactly(30, 40, 50);
    }

    @Test
    void aWatchThatIsEndedAtOncePaysNothingAndBeginsNoBreak() {
        books.claimBenefit(Benefit.FISH, 12);
        Decks.stand(books, 0.9, true);
        assertThat(List.of(one().credits(), books.state().left(Benefit.FISH))).containsExactly(20, 0);
        Decks.stand(books, 1, true);
        assertThat(one().credits()).isGreaterThan(20);
        assertThat(books.state().left(Benefit.FISH)).isEqualTo(12);
    }

    @Test
    void foodRotsOnShipTimeAndCanThenOnlyBeThrownOut() {
        Decks.stand(books, 89.9, false);
        assertThat(books.state().goods()).contains(Goods.of(Item.POTATO, 2));
        Decks.stand(books, 0.1, false);
        Goods rotten = new Goods(Item.POTATO, 2, true);
        assertThat(books.state().goods()).contains(rotten);
        assertThat(Quartermaster.sellingPrice(one(), rotten)).isZero();
        new DeckCommand.ThrowOut(Item.POTATO).carryOut(books, ONE);
        assertThat(count(Item.POTATO)).isZero();
    }

    @Test
    void aMealFeedsAndCalmsUpToACapUntilTheWatchEnds() {
        serve(FINE, DeckCommand.Way.EAT);
        assertThat(List.of(one().hunger(), one().relief())).containsExactly(0.0, 0.4);
        assertThatThrownBy(() -> serve(FINE, DeckCommand.Way.EAT)).hasMessage("deck.refused.full");
        Decks.stand(books, 10, false);
        assertThat(one().hunger()).isEqualTo(25);
        serve(FINE, DeckCommand.Way.EAT);
        assertThat(one().relief()).isEqualTo(MealRules.MOST_CALM);
        Decks.stand(books, 1, true);
        assertThat(one().relief()).isZero();
    }

    @Test
    void aBurntOrSpoiltMealHarmsAndDoesNotCalm() {
        serve(new Meal(Recipe.STEW, 20, 10, 30, 2, 30), DeckCommand.Way.EAT);
        assertThat(List.of(one().health(), one().calm())).containsExactly(70.0, 0.0);
        assertThat(books.state().morale()).isEqualTo(44);
        int dish = Decks.cook(books, FINE);
        Decks.stand(books, 40, false);
        new DeckCommand.Serve(dish, DeckCommand.Way.EAT).carryOut(books, ONE);
        assertThat(List.of(one().health(), one().calm())).containsExactly(75.0, 0.0);
    }

    @Test
    void sharingEarnsCharismaOnceABreakAndCharismaBettersPrices() {
        Goods rifle = Goods.of(Item.RAIL_RIFLE, 1);
        assertThat(List.of(
                        Quartermaster.buyingPrice(books.state(), one(), rifle),
                        Quartermaster.sellingPrice(one(), rifle)))
                .containsExactly(165, 77);
        IntStream.range(0, 4).forEach(meal -> serve(FINE, DeckCommand.Way.SHARE));
        assertThat(List.of(one().charisma(), books.state().morale())).containsExactly(1, 70);
        books.store(List.of(Goods.of(Item.DRESS_UNIFORM, 1)), LedgerEntry.Cause.WON);
        new DeckCommand.Equip(Item.DRESS_UNIFORM).carryOut(books, ONE);
        assertThat(List.of(
                        Quartermaster.buyingPrice(books.state(), one(), rifle),
                        Quartermaster.sellingPrice(one(), rifle)))
                .containsExactly(156, 83);
    }

    @Test
    void aFamishedWatchCostsMoraleAndAThermosPutsThatOff() {
        OffWatchTransaction warm = Decks.fresh();
        warm.store(List.of(Goods.of(Item.THERMOS, 1)), LedgerEntry.Cause.WON);
        new DeckCommand.Equip(Item.THERMOS).carryOut(warm, ONE);
        Decks.stand(books, 20, true);
        Decks.stand(warm, 20, true);
        assertThat(List.of(books.state().morale(), warm.state().morale())).containsExactly(42, 50);
    }

    @Test
    void oneWeaponArmsOnePersonAndCannotBeSoldFromUnderThem() {
        books.store(List.of(Goods.of(Item.CARBINE, 1)), LedgerEntry.Cause.WON);
        new DeckCommand.Equip(Item.CARBINE).carryOut(books, ONE);
        assertThatThrownBy(() -> new DeckCommand.Equip(Item.CARBINE).carryOut(books, TWO))
                .hasMessageStartingWith("deck.refused.none_spare");
        assertThatThrownBy(() -> new DeckCommand.Sell(Goods.of(Item.CARBINE, 1)).carryOut(books, TWO))
                .hasMessageStartingWith("deck.refused.in_use");
        assertThat(ActivityRules.open(books, ONE, pursuit("hunting"), Party.ALONE)
                        .outing())
                .isEqualTo(new ActivityInput.Hunting(
                        List.of(Goods.of(Item.AMMUNITION, 8)), Quarry.DUNE_HARE, Item.CARBINE));
    }

    @Test
    void theSensorsFindCratesWatersAndTracksUntilThereIsNoRoom() {
        Decks.stand(books, 1, false, Decks.named(ContactKind.ECHO));
        assertThat(books.state().finds()).hasSize(3);
        for (int contact = 0; contact < 8; contact++) {
            Decks.stand(books, 1, false, Decks.named(ContactKind.DERELICT), Decks.named(ContactKind.BUOY));
        }
        assertThat(Stream.of(Discovery.Crate.class, Discovery.Charted.class, Discovery.Tracks.class)
                        .map(kind -> books.state().finds(kind).size()))
                .containsExactly(3, 3, 3);
    }

    @Test
    void aHoledCompartmentIsClosedUntilItIsWholeAgain() {
        ShipState whole = Decks.ship();
        ShipState holed = whole.withInterior(whole.interior()
                .with(whole.interior().room(Compartment.CARGO_HOLD).withHole(0.5)));
        WatchRewards.follow(books, whole, holed, List.of(), WatchCrew.EMPTY);
        assertThat(ActivityRules.obstacle(books.state(), ONE, pursuit("lockpicking"))
                        .map(Message::toString))
                .contains("deck.refused.closed[station.cargo_hold]");
        assertThat(ActivityRules.obstacle(books.state(), ONE, pursuit("cooking"))
                        .map(Message::toString))
                .isEmpty();
        WatchRewards.follow(books, holed, whole, List.of(), WatchCrew.EMPTY);
        assertThat(books.state().closed()).isEmpty();
    }

    @Test
    void anAbortKeepsTheLossesAndBringsNothingHome() {
        play(
                pursuit("farming"),
                Outcome.ABORT,
                new ActivityYield(
                        List.of(Goods.of(Item.POTATO_SEED, 7)), List.of(Goods.of(Item.POTATO, 9)), List.of()));
        assertThat(List.of(
                        count(Item.POTATO_SEED),
                        count(Item.POTATO),
                        books.state().morale()))
                .containsExactly(13, 2, 50);
    }

    @ParameterizedTest
    @CsvSource({
        "SUCCESS, 30, 180",
        // The lounge pays up to its cap, and the other player's 5 come on top.
        "SUCCESS, 900, 355",
        "FAILURE, -40, 110",
        "FAILURE, -900, 50",
        "ABORT, -40, 110",
        "ABORT, 30, 150"
    })
    void aPurseIsSetAsideAndComesBackWithItsLossesAndCappedWinnings(Outcome outcome, int change, int after) {
        books.set(one().withCredits(150));
        OpenActivity visit = ActivityRules.open(books, ONE, new Activity.Wager("dice", 1, true), Party.RIVALS)
                .visit();
        assertThat(visit.purses()).containsExactly(100, 20);
        assertThat(List.of(one().credits(), books.person(TWO).credits())).containsExactly(50, 0);
        ActivityRules.settle(books, visit.id(), outcome, 0, ActivityYield.ofCredits(List.of(change, -5), List.of()));
        assertThat(List.of(one().credits(), books.person(TWO).credits())).containsExactly(after, 15);
    }

    @Test
    void aBreakGivesOnlySoManyFishAndKeepsTheBest() {
        ActivityYield net =
                new ActivityYield(List.of(), List.of(Goods.of(Item.SPRAT, 12), Goods.of(Item.LEVIATHAN, 1)), List.of());
        assertThat(play(pursuit("fishing"), Outcome.SUCCESS, net).capped()).isTrue();
        assertThat(List.of(count(Item.SPRAT), count(Item.LEVIATHAN))).containsExactly(11, 1);
        assertThat(ActivityRules.obstacle(books.state(), ONE, pursuit("fishing"))
                        .map(Message::toString))
                .contains("deck.refused.enough.fish");
    }

    @Test
    void aKillLiesWhereTheTracksWereUntilItIsLooted() {
        Discovery.Tracks tracks = books.state().finds(Discovery.Tracks.class).get(0);
        ActivityYield kill =
                new ActivityYield(List.of(Goods.of(Item.AMMUNITION, 2)), List.of(Goods.of(Item.MEAT, 3)), List.of());
        assertThat(play(pursuit("hunting"), Outcome.SUCCESS, kill).carcass()).isTrue();
        assertThat(books.state().finds(Discovery.Carcass.class))
                .extracting(Discovery.Carcass::slot)
                .containsExactly(tracks.slot());
        assertThat(count(Item.MEAT)).isZero();
        new DeckCommand.Loot(tracks.id()).carryOut(books, TWO);
        assertThat(List.of(count(Item.MEAT), count(Item.AMMUNITION))).containsExactly(3, 6);
        assertThatThrownBy(() -> new DeckCommand.Loot(tracks.id()).carryOut(books, ONE))
                .hasMessage("deck.refused.gone");
    }

    @Test
    void cookingANewDishAddsItToTheBookAndTheHolodeckGivesTrophies() {
        play(pursuit("cooking"), Outcome.SUCCESS, new ActivityYield(List.of(), List.of(), List.of(FINE)));
        assertThat(books.state().recipes()).contains(Recipe.CHOWDER);
        play(new Activity.Pastime(Place.HOLODECK, "bargain", 2), Outcome.SUCCESS, ActivityYield.NONE);
        assertThat(books.state().trophies()).containsExactly(new Trophy("bargain", 2, 700));
    }
}
