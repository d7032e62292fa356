package dogwatch.fx.games.cooking;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.styles.Look;
import java.util.List;
import javafx.scene.Group;
import org.jspecify.annotations.Nullable;

/** An ingredient at one size, centred on its origin, with mould on it if it is rotten. */
final class FoodPicture extends Group {
    private final FrameSprite food;
    private final FrameSprite mould;
    private final double zoom;

    FoodPicture(Look look, double zoom) {
        this.zoom = zoom;
        food = new FrameSprite(look);
        mould = new FrameSprite(look);
        getChildren().addAll(food, mould);
    }

    /** Shows the portion, or nothing if it is null. */
    FoodPicture show(@Nullable Portion portion, Doneness doneness) {
        food.show(
                portion == null
                        ? null
                        : CookingLayout.food(portion.item(), doneness).zoomed(zoom));
        mould.show(
                portion != null && portion.rotten() ? CookingLayout.art("mould").zoomed(zoom) : null);
        return this;
    }

    /** Shows the raw ingredient at that index in the list, or nothing if the list is shorter. */
    void show(List<Portion> portions, int place) {
        show(place < portions.size() ? portions.get(place) : null, Doneness.RAW);
    }
}
