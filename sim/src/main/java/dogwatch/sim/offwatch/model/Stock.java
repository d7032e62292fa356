package dogwatch.sim.offwatch.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;

/** Lots of goods, of which the oldest are taken first. */
public record Stock(List<GoodsBatch> lots) {
    public static final Stock EMPTY = new Stock(List.of());

    /** The result of a take: what was asked for, or as much of it as there was, and what is left. */
    public record Split(Stock taken, Stock rest) {}

    public Stock {
        lots = List.copyOf(lots);
    }

    public List<Goods> goods(long now) {
        return Goods.merged(lots.stream().map(lot -> lot.goods(now)).toList());
    }

    public int count(Item item) {
        return lots.stream()
                .filter(lot -> lot.item() == item)
                .mapToInt(GoodsBatch::count)
                .sum();
    }

    /** Returns when the next fresh lot of the item will rot. */
    public OptionalLong nextToSpoil(Item item, long now) {
        return lots.stream()
                .filter(lot -> lot.item() == item && item.food() && !lot.rotten(now))
                .mapToLong(GoodsBatch::spoilsAt)
                .min();
    }

    public Stock plus(List<GoodsBatch> more) {
        List<GoodsBatch> all = new ArrayList<>(lots);
        for (GoodsBatch lot : more) {
            Predicate<GoodsBatch> alike = old -> old.item() == lot.item() && old.spoilsAt() == lot.spoilsAt();
            int count = lot.count()
                    + all.stream().filter(alike).mapToInt(GoodsBatch::count).sum();
            all.removeIf(alike);
            all.add(lot.withCount(count));
        }
        all.sort(Comparator.comparing(GoodsBatch::item).thenComparingLong(GoodsBatch::spoilsAt));
        return new Stock(Lists.without(all, lot -> lot.count() == 0));
    }

    /** Takes the wanted goods, oldest first. Whether they are rotten is judged as of the given time. */
    public Split take(List<Goods> wanted, long asOf) {
        List<GoodsBatch> taken = new ArrayList<>();
        List<GoodsBatch> rest = new ArrayList<>(lots);
        for (Goods goods : wanted) {
            int missing = goods.count();
            for (int index = 0; index < rest.size() && missing > 0; index++) {
                GoodsBatch lot = rest.get(index);
                if (lot.item() == goods.item() && lot.rotten(asOf) == goods.rotten()) {
                    int part = Math.min(missing, lot.count());
                    taken.add(lot.withCount(part));
                    rest.set(index, lot.withCount(lot.count() - part));
                    missing -= part;
                }
            }
        }
        return new Split(EMPTY.plus(taken), EMPTY.plus(rest));
    }
}
