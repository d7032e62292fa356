package dogwatch.sim.offwatch.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Party;
import dogwatch.sim.offwatch.model.Activity;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.OpenActivity;
import dogwatch.sim.offwatch.model.PersonId;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.scenario.ContactKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DeckPropertiesTest {
    private static final int STEPS = 150;
    private static final List<Item> ITEMS = List.of(Item.values());
    private static final List<PersonId> PEOPLE = List.of(Decks.ONE, Decks.TWO, new PersonId("Guest", false));

    @Property(seed = "1", tries = 150)
    void whateverHappensTheLedgerAccountsForAllThatIsHeld(@ForAll long seed) {
        Rng rng = new Rng(seed);
        OffWatchTransaction first = WatchRewards.firstDay(seed);
        List<LedgerEntry> ledger = new ArrayList<>(first.entries());
        DeckState life = first.state();
        for (int step = 0; step < STEPS; step++) {
            OffWatchTransaction books = new OffWatchTransaction(life);
            try {
                anything(books, rng);
            } catch (RefusedException refused) {
                continue;
            }
            life = books.state();
            ledger.addAll(books.entries());
            assertThat(held(life)).isEqualTo(totals(ledger));
            assertThat(held(life).values()).allMatch(count -> count > 0);
            DeckState now = life;
            assertThat(ITEMS).allMatch(item -> now.spare(item) >= 0);
            assertThat(Benefit.values()).allMatch(benefit -> now.left(benefit) >= 0);
        }
        assertThat(ledger.size()).isGreaterThan(first.entries().size());
    }

    /** Also between a buyer and a seller whose charisma differs, and with what is handed out free. */
    @Property(seed = "1", tries = 150)
    void noRoundOfBuyingAndSellingGains(@ForAll long seed, @ForAll @IntRange(max = 400) int purse) {
        Rng rng = new Rng(seed);
        OffWatchTransaction start = new OffWatchTransaction(DeckState.bare(seed));
        PEOPLE.forEach(who -> start.set(start.person(who)
                .withCredits(rng.chance(0.3) ? 0 : purse)
                .withCharm(rng.nextInt(Shipmate.MOST_CHARM + 1))));
        DeckState life = start.state();
        for (int step = 0; step < STEPS; step++) {
            OffWatchTransaction books = new OffWatchTransaction(life);
            Item item = rng.pick(Quartermaster.WARES).item();
            DeckCommand order = rng.pick(List.of(
                    new DeckCommand.Buy(item), new DeckCommand.Sell(Goods.of(item, 1)), new DeckCommand.Equip(item)));
            try {
                order.carryOut(books, rng.pick(PEOPLE));
                life = books.state();
            } catch (RefusedException refused) {
                continue;
            }
            assertThat(credits(life)).isLessThanOrEqualTo(credits(start.state()));
        }
    }

    @Test
    void theBestSellerGetsLessThanTheBestBuyerPays() {
        Shipmate best = Shipmate.newcomer(Decks.ONE)
                .withCredits(1000)
                .withCharm(Shipmate.MOST_CHARM)
                .withEquipment(List.of(Item.DRESS_UNIFORM));
        assertThat(Quartermaster.WARES)
                .allMatch(ware -> ware.count() * Quartermaster.sellingPrice(best, ware)
                        < Quartermaster.buyingPrice(DeckState.bare(1), best, ware));
    }

    private static int credits(DeckState life) {
        return life.people().stream().mapToInt(Shipmate::credits).sum();
    }

    private static void anything(OffWatchTransaction books, Rng rng) {
        DeckState life = books.state();
        PersonId who = rng.pick(PEOPLE);
        int find = rng.pick(life.finds()).id();
        int dish = life.larder().isEmpty() ? 0 : rng.pick(life.larder()).id();
        Goods goods = life.goods().isEmpty() ? Goods.of(Item.PELT, 1) : rng.pick(life.goods());
        List<Runnable> steps = List.of(
                () -> new DeckCommand.Buy(rng.pick(ITEMS)).carryOut(books, who),
                () -> new DeckCommand.Sell(new Goods(goods.item(), rng.nextInt(goods.count() + 2), goods.rotten()))
                        .carryOut(books, who),
                () -> new DeckCommand.ThrowOut(goods.item()).carryOut(books, who),
                () -> new DeckCommand.Equip(goods.item()).carryOut(books, who),
                () -> new DeckCommand.Serve(dish, rng.pick(List.of(DeckCommand.Way.values()))).carryOut(books, who),
                () -> new DeckCommand.Loot(find).carryOut(books, who),
                () -> WatchRewards.usePart(books),
                () -> Decks.stand(
                        books,
                        rng.between(0, 20),
                        rng.chance(0.5),
                        Decks.named(rng.pick(List.of(ContactKind.values())))),
                () -> ActivityRules.open(books, who, rng.pick(pursuits(find)), rng.pick(List.of(Party.values()))),
                () -> ActivityRules.open(books, who, rng.pick(pursuits(find)), Party.ALONE),
                () -> life.visits().stream().limit(1).forEach(visit -> settle(books, visit, rng)));
        rng.pick(steps).run();
    }

    private static List<Activity> pursuits(int find) {
        return List.of(
                new Activity.Cook(1),
                new Activity.Farm(1),
                new Activity.Fish(FishingWater.REED_LAKE),
                new Activity.Hunt(find),
                new Activity.Pick(find),
                new Activity.Wager("dice", 1, true));
    }

    /** The haul may claim more than the kit held. */
    private static void settle(OffWatchTransaction books, OpenActivity visit, Rng rng) {
        List<Goods> used = visit.kit().goods(visit.begunAt()).stream()
                .map(goods -> new Goods(goods.item(), rng.nextInt(goods.count() + 2), goods.rotten()))
                .toList();
        ActivityYield haul = new ActivityYield(
                used,
                List.of(Goods.of(rng.pick(ITEMS), rng.nextInt(50))),
                rng.chance(0.5) ? List.of(Decks.FINE) : List.of(),
                List.of(rng.nextInt(300) - 150, rng.nextInt(300) - 150),
                List.of());
        ActivityRules.settle(books, visit.id(), rng.pick(List.of(Outcome.values())), 0, haul);
    }

    private static Map<LedgerEntry.Asset, Integer> held(DeckState life) {
        Map<LedgerEntry.Asset, Integer> held = new LinkedHashMap<>();
        Stream.concat(Stream.of(life.stores()), life.visits().stream().map(OpenActivity::kit))
                .flatMap(stock -> stock.lots().stream())
                .forEach(lot -> held.merge(new LedgerEntry.Stored(lot.item()), lot.count(), Integer::sum));
        life.larder()
                .forEach(dish -> held.merge(new LedgerEntry.Cooked(dish.meal().recipe()), 1, Integer::sum));
        life.people().stream()
                .filter(person -> person.credits() != 0)
                .forEach(person -> held.put(new LedgerEntry.Credits(person.who()), person.credits()));
        for (OpenActivity visit : life.visits()) {
            IntStream.range(0, visit.purses().size())
                    .filter(seat -> visit.purses().get(seat) != 0)
                    .forEach(seat -> held.merge(
                            new LedgerEntry.Credits(visit.in(seat)),
                            visit.purses().get(seat),
                            Integer::sum));
        }
        return held;
    }

    private static Map<LedgerEntry.Asset, Integer> totals(List<LedgerEntry> ledger) {
        Map<LedgerEntry.Asset, Integer> totals = new LinkedHashMap<>();
        ledger.forEach(entry -> totals.merge(entry.asset(), entry.change(), Integer::sum));
        totals.values().removeIf(total -> total == 0);
        return totals;
    }
}
