package dogwatch.sim.offwatch.model;

import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;

/**
 * Goods that came aboard together.
 *
 * @param spoilsAt the deck's time at which they rot; unused for items that never do
 */
public record Lot(Item item, int count, long spoilsAt) {
    public static Lot fresh(Goods goods, long now) {
        return new Lot(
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

    public Lot withCount(int next) {
        return new Lot(item, next, spoilsAt);
    }
}
