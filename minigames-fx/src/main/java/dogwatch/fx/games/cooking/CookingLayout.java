package dogwatch.fx.games.cooking;

import com.almasb.fxgl.entity.Entity;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.sim.offwatch.Item;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import javafx.scene.Node;
import javafx.scene.image.ImageView;

/** Converts stove positions to the board's units, and looks up the cooking game's pictures. */
final class CookingLayout {
    static final double UNIT = 100;

    /** The radius of a food's picture before it is zoomed. */
    private static final double DRAWN_RADIUS = 19;

    /** The drawing layers, from back to front. */
    enum Layer {
        WALL,
        FOOD,
        FIRE,
        PAN,
        GAUGES,
        LARDER,
        DISH;

        Entity add(BoardContext<?> context, Node... nodes) {
            return context.pieces().add(Keys.position(this), nodes);
        }
    }

    private CookingLayout() {}

    static Vec toBoard(Vec place) {
        return place.times(UNIT);
    }

    static Art art(String name) {
        return Art.of(CookingLayout.class, name);
    }

    static Art food(Item item, Doneness doneness) {
        String state = switch (doneness) {
            case RAW, UNDERDONE -> "raw";
            case PERFECT, OVERDONE -> "cooked";
            case BURNT -> "burnt";
        };
        return art(Keys.of(item) + "-" + state);
    }

    /** Returns the zoom at which a food's picture matches its radius in the rules. */
    static double zoomOf(CookingOptions.Food food) {
        return food.radius() * UNIT / DRAWN_RADIUS;
    }

    static ImageView sprite(Look look, Art art, Vec centre) {
        return FrameSprite.placed(look.sprites().centred(art), centre);
    }

    static String nameOf(Look look, Portion portion) {
        String name = look.texts().name("item", portion.item());
        return portion.rotten() ? look.text("goods.rotten", name) : name;
    }

    static Tone toneOf(Doneness doneness) {
        return switch (doneness) {
            case RAW, UNDERDONE -> Tone.INFO;
            case PERFECT -> Tone.GOOD;
            case OVERDONE -> Tone.CAUTION;
            case BURNT -> Tone.DANGER;
        };
    }
}
