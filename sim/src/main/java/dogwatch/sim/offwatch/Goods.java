package dogwatch.sim.offwatch;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.List;

/** A quantity of one item, either fresh or rotten. */
public record Goods(Item item, int count, boolean rotten) {
    public static final int MOST = 9999;

    public Goods {
        Numbers.require("count", count, 0, MOST);
    }

    public static Goods of(Item item, int count) {
        return new Goods(item, count, false);
    }

    /** How many of the item the list holds, rotten or not. */
    public static int count(List<Goods> all, Item item) {
        return all.stream()
                .filter(goods -> goods.item == item)
                .mapToInt(Goods::count)
                .sum();
    }

    /** Returns one entry for each item and state, in the items' own order, leaving out empty ones. */
    public static List<Goods> merged(List<Goods> all) {
        List<Goods> merged = new ArrayList<>();
        for (Item item : Item.values()) {
            for (boolean rotten : List.of(false, true)) {
                int count = all.stream()
                        .filter(goods -> goods.item == item && goods.rotten == rotten)
                        .mapToInt(Goods::count)
                        .sum();
                if (count > 0) {
                    merged.add(new Goods(item, count, rotten));
                }
            }
        }
        return List.copyOf(merged);
    }
}
