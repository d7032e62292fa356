package dogwatch.deck;

import dogwatch.app.host.HostThread;
import dogwatch.app.store.Database;
import dogwatch.app.store.DeckTable;
import dogwatch.sim.offwatch.FishingWater;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Quarry;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.Discovery;
import dogwatch.sim.offwatch.model.GoodsBatch;
import dogwatch.sim.offwatch.model.Place;
import dogwatch.sim.offwatch.model.Stock;
import dogwatch.sim.offwatch.model.StoredMeal;
import dogwatch.sim.offwatch.model.Trophy;
import dogwatch.sim.offwatch.rules.OffWatchTransaction;
import dogwatch.sim.offwatch.rules.WatchRewards;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Puts a known deck into a voyage that has not yet had one. */
public final class Stocked {
    private static final long SEED = 1;

    private Stocked() {}

    /** As on the first day, but always the same. */
    public static void firstDay(HostThread worker, Database database, UnaryOperator<DeckState> change) {
        OffWatchTransaction first = WatchRewards.firstDay(SEED);
        worker.run(() -> database.write(sql -> {
                    DeckTable.save(sql, null, change.apply(first.state()), first.entries());
                }))
                .join();
    }

    /** With some of everything, for looking at. */
    public static void deck(HostThread worker, Database database) {
        List<GoodsBatch> lots = Stream.concat(
                        Stream.of(Item.values()).map(item -> new GoodsBatch(item, 12, item.freshMillis())),
                        Stream.of(new GoodsBatch(Item.MEAT, 3, 0)))
                .toList();
        Meal feast = new Meal(Recipe.CAPTAINS_FEAST, 100, 90, 120, 140, 0);
        List<Discovery> more = List.of(
                new Discovery.Crate(101, 5, List.of(Goods.of(Item.REPAIR_PART, 3))),
                new Discovery.Charted(102, FishingWater.KELP_TRENCH),
                new Discovery.Tracks(103, 1, Quarry.MOSS_ELK),
                new Discovery.Carcass(104, 2, Quarry.TUSKER, new Stock(List.of(new GoodsBatch(Item.PELT, 1, 0)))));
        firstDay(
                worker,
                database,
                life -> life.withStores(new Stock(lots))
                        .withSerial(200)
                        .withFinds(Stream.concat(more.stream(), life.finds().stream())
                                .toList())
                        .withLarder(List.of(new StoredMeal(105, feast, 7_200_000), new StoredMeal(106, feast, 0)))
                        .withTrophies(List.of(new Trophy("bargain", 3, 810)))
                        .withClosed(List.of(Place.GYM)));
    }
}
