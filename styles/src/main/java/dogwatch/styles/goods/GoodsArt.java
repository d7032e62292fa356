package dogwatch.styles.goods;

import dogwatch.sim.contract.Keys;
import dogwatch.styles.art.Art;

/** The pictures of what the stores hold, each 48 units square and named after its item or recipe. */
public final class GoodsArt {
    public static final double SIZE = 48;

    private GoodsArt() {}

    public static Art of(Enum<?> itemOrRecipe) {
        return Art.of(GoodsArt.class, Keys.of(itemOrRecipe));
    }
}
