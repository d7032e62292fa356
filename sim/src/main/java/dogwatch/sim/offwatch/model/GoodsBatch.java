package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;

/**
 * Goods that came aboard together.
 *
 * @param spoilsAt the deck's time at which they rot; unused for items that never do
 */
public record GoodsBatch(Item item, int count, long spoilsAt) {
    public static GoodsBatch fresh(Goods goods, long now) {
        return new GoodsBatch(
                goods.item(),
                goods.count(),
                goods.item().food() ? now + goods.item().freshMillis() : 0);
    }

    public boolean rotten(long now) {
        return item.food() && now >= spoilsAt;
    }

    public Goods goods(long now) {
        return new Goods(item, count, rotten(now));
    }

    public GoodsBatch withCount(int next) {
        return new GoodsBatch(item, next, spoilsAt);
    }
}
