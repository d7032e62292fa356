package dogwatch.sim.deck.life;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Haul;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Party;
import dogwatch.sim.deck.Water;
import dogwatch.sim.engine.Rng;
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
    private static final List<Who> PEOPLE = List.of(Decks.ONE, Decks.TWO, new Who("Guest", false));

    @Property(seed = "1", tries = 150)
    void whateverHappensTheLedgerAccountsForAllThatIsHeld(@ForAll long seed) {
        Rng rng = new Rng(seed);
        Books first = Watches.firstDay(seed);
        List<Entry> ledger = new ArrayList<>(first.entries());
        DeckLife life = first.life();
        for (int step = 0; step < STEPS; step++) {
            Books books = new Books(life);
            try {
                anything(books, rng);
            } catch (RefusedException refused) {
                continue;
            }
            life = books.life();
            ledger.addAll(books.entries());
            assertThat(held(life)).isEqualTo(totals(ledger));
            assertThat(held(life).values()).allMatch(count -> count > 0);
            DeckLife now = life;
            assertThat(ITEMS).allMatch(item -> now.spare(item) >= 0);
            assertThat(Benefit.values()).allMatch(benefit -> now.left(benefit) >= 0);
        }
        assertThat(ledger.size()).isGreaterThan(first.entries().size());
    }

    /** Also between a buyer and a seller whose charisma differs, and with what is handed out free. */
    @Property(seed = "1", tries = 150)
    void noRoundOfBuyingAndSellingGains(@ForAll long seed, @ForAll @IntRange(max = 400) int purse) {
        Rng rng = new Rng(seed);
        Books start = new Books(DeckLife.bare(seed));
        PEOPLE.forEach(who -> start.set(start.person(who)
                .withCredits(rng.chance(0.3) ? 0 : purse)
                .withCharm(rng.nextInt(Shipmate.MOST_CHARM + 1))));
        DeckLife life = start.life();
        for (int step = 0; step < STEPS; step++) {
            Books books = new Books(life);
            Item item = rng.pick(Quartermaster.WARES).item();
            DeckOrder order = rng.pick(
                    List.of(new DeckOrder.Buy(item), new DeckOrder.Sell(Goods.of(item, 1)), new DeckOrder.Equip(item)));
            try {
                order.carryOut(books, rng.pick(PEOPLE));
                life = books.life();
            } catch (RefusedException refused) {
                continue;
            }
            assertThat(credits(life)).isLessThanOrEqualTo(credits(start.life()));
        }
    }

    @Test
    void theBestSellerGetsLessThanTheBestBuyerPays() {
        Shipmate best = Shipmate.newcomer(Decks.ONE)
                .withCredits(1000)
                .withCharm(Shipmate.MOST_CHARM)
                .withEquipment(List.of(Item.DRESS_UNIFORM));
        assertThat(Quartermaster.WARES)
                .allMatch(ware -> ware.count() * Quartermaster.pays(best, ware)
                        < Quartermaster.asks(DeckLife.bare(1), best, ware));
    }

    private static int credits(DeckLife life) {
        return life.people().stream().mapToInt(Shipmate::credits).sum();
    }

    private static void anything(Books books, Rng rng) {
        DeckLife life = books.life();
        Who who = rng.pick(PEOPLE);
        int find = rng.pick(life.finds()).id();
        int dish = life.larder().isEmpty() ? 0 : rng.pick(life.larder()).id();
        Goods goods = life.goods().isEmpty() ? Goods.of(Item.PELT, 1) : rng.pick(life.goods());
        List<Runnable> steps = List.of(
                () -> new DeckOrder.Buy(rng.pick(ITEMS)).carryOut(books, who),
                () -> new DeckOrder.Sell(new Goods(goods.item(), rng.nextInt(goods.count() + 2), goods.rotten()))
                        .carryOut(books, who),
                () -> new DeckOrder.ThrowOut(goods.item()).carryOut(books, who),
                () -> new DeckOrder.Equip(goods.item()).carryOut(books, who),
                () -> new DeckOrder.Serve(dish, rng.pick(List.of(DeckOrder.Way.values()))).carryOut(books, who),
                () -> new DeckOrder.Loot(find).carryOut(books, who),
                () -> Watches.usePart(books),
                () -> Decks.stand(
                        books,
                        rng.between(0, 20),
                        rng.chance(0.5),
                        Decks.named(rng.pick(List.of(ContactKind.values())))),
                () -> Visits.open(books, who, rng.pick(pursuits(find)), rng.pick(List.of(Party.values()))),
                () -> Visits.open(books, who, rng.pick(pursuits(find)), Party.ALONE),
                () -> life.visits().stream().limit(1).forEach(visit -> settle(books, visit, rng)));
        rng.pick(steps).run();
    }

    private static List<Pursuit> pursuits(int find) {
        return List.of(
                new Pursuit.Cook(1),
                new Pursuit.Farm(1),
                new Pursuit.Fish(Water.REED_LAKE),
                new Pursuit.Hunt(find),
                new Pursuit.Pick(find),
                new Pursuit.Wager("dice", 1, true));
    }

    /** The haul may claim more than the kit held. */
    private static void settle(Books books, Visit visit, Rng rng) {
        List<Goods> used = visit.kit().goods(visit.begunAt()).stream()
                .map(goods -> new Goods(goods.item(), rng.nextInt(goods.count() + 2), goods.rotten()))
                .toList();
        Haul haul = new Haul(
                used,
                List.of(Goods.of(rng.pick(ITEMS), rng.nextInt(50))),
                rng.chance(0.5) ? List.of(Decks.FINE) : List.of(),
                List.of(rng.nextInt(300) - 150, rng.nextInt(300) - 150),
                List.of());
        Visits.settle(books, visit.id(), rng.pick(List.of(Outcome.values())), 0, haul);
    }

    private static Map<Entry.Asset, Integer> held(DeckLife life) {
        Map<Entry.Asset, Integer> held = new LinkedHashMap<>();
        Stream.concat(Stream.of(life.stores()), life.visits().stream().map(Visit::kit))
                .flatMap(stock -> stock.lots().stream())
                .forEach(lot -> held.merge(new Entry.Stored(lot.item()), lot.count(), Integer::sum));
        life.larder().forEach(dish -> held.merge(new Entry.Cooked(dish.meal().recipe()), 1, Integer::sum));
        life.people().stream()
                .filter(person -> person.credits() != 0)
                .forEach(person -> held.put(new Entry.Credits(person.who()), person.credits()));
        for (Visit visit : life.visits()) {
            IntStream.range(0, visit.purses().size())
                    .filter(seat -> visit.purses().get(seat) != 0)
                    .forEach(seat -> held.merge(
                            new Entry.Credits(visit.in(seat)), visit.purses().get(seat), Integer::sum));
        }
        return held;
    }

    private static Map<Entry.Asset, Integer> totals(List<Entry> ledger) {
        Map<Entry.Asset, Integer> totals = new LinkedHashMap<>();
        ledger.forEach(entry -> totals.merge(entry.asset(), entry.change(), Integer::sum));
        totals.values().removeIf(total -> total == 0);
        return totals;
    }
}
