package dogwatch.sim.games.cooking;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;
import java.util.List;

/** One ingredient, as it came from the stores. */
public record Portion(Item item, boolean rotten) {
    public static Portion of(Goods goods) {
        return new Portion(goods.item(), goods.rotten());
    }

    public static Recipe recipeOf(List<Portion> portions) {
        return Recipe.of(portions.stream().map(Portion::item).toList());
    }

    void digest(Digest out) {
        out.add(item).add(rotten);
    }
}
