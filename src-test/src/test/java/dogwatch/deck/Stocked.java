package dogwatch.deck;

import dogwatch.app.host.Worker;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.sim.deck.Goods;
import dogwatch.sim.deck.Item;
import dogwatch.sim.deck.Meal;
import dogwatch.sim.deck.Quarry;
import dogwatch.sim.deck.Recipe;
import dogwatch.sim.deck.Water;
import dogwatch.sim.deck.life.Books;
import dogwatch.sim.deck.life.DeckLife;
import dogwatch.sim.deck.life.Dish;
import dogwatch.sim.deck.life.Find;
import dogwatch.sim.deck.life.Lot;
import dogwatch.sim.deck.life.Place;
import dogwatch.sim.deck.life.Stock;
import dogwatch.sim.deck.life.Trophy;
import dogwatch.sim.deck.life.Watches;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts a known deck into a voyage that has not yet had one. */
public final class Stocked {
    private static final long SEED = 1;

    private Stocked() {}

    /** As on the first day, but always the same. */
    public static void firstDay(Worker worker, Database database, UnaryOperator<DeckLife> change) {
        Books first = Watches.firstDay(SEED);
        worker.run(() -> database.write(sql -> {
                    DeckTable.save(sql, first);
                    DeckTable.save(sql, new Books(change.apply(first.life())));
                }))
                .join();
    }

    /** With some of everything, for looking at. */
    public static void deck(Worker worker, Database database) {
        List<Lot> lots = Stream.concat(
                        Stream.of(Item.values()).map(item -> new Lot(item, 12, item.freshMillis())),
                        Stream.of(new Lot(Item.MEAT, 3, 0)))
                .toList();
        Meal feast = new Meal(Recipe.CAPTAINS_FEAST, 100, 90, 120, 140, 0);
        List<Find> more = List.of(
                new Find.Crate(101, 5, List.of(Goods.of(Item.REPAIR_PART, 3))),
                new Find.Charted(102, Water.KELP_TRENCH),
                new Find.Tracks(103, 1, Quarry.MOSS_ELK),
                new Find.Carcass(104, 2, Quarry.TUSKER, new Stock(List.of(new Lot(Item.PELT, 1, 0)))));
        firstDay(
                worker,
                database,
                life -> life.withStores(new Stock(lots))
                        .withSerial(200)
                        .withFinds(Stream.concat(more.stream(), life.finds().stream())
                                .toList())
                        .withLarder(List.of(new Dish(105, feast, 7_200_000), new Dish(106, feast, 0)))
                        .withTrophies(List.of(new Trophy("bargain", 3, 810)))
                        .withClosed(List.of(Place.GYM)));
    }
}
