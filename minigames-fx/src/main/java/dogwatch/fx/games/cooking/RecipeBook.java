package dogwatch.fx.games.cooking;

import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Pantry;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;

/** The recipe list. Known recipes show their foodstuffs, faint if out of stock; the rest show as undiscovered. */
final class RecipeBook extends Group {
    private static final Vec TITLE = new Vec(748, 50);

    /** This position and those below are relative to the middle of a line. */
    private static final Vec PICTURE = new Vec(-194, 0);

    private static final Vec QUERY = new Vec(-194, 7);
    private static final Vec NAME = new Vec(-168, 7);
    private static final Vec LAST_FOODSTUFF = new Vec(196, 0);
    private static final Vec NOTE = new Vec(212, 5);
    private static final double FOODSTUFF_PITCH = 35;
    private static final double DISH_ZOOM = 0.75;
    private static final double FOODSTUFF_ZOOM = 0.68;
    private static final double FAINT = 0.25;
    private static final double PALE_INK = 0.62;
    private static final double HIGHLIGHT = 0.55;

    private final Look look;
    private final Pantry pantry;
    private final Rectangle highlight = new Rectangle();

    RecipeBook(Look look, CookingOptions options) {
        this.look = look;
        pantry = new Pantry(options);
        highlight.setFill(look.color(Tone.CAUTION, HIGHLIGHT));
        getChildren()
                .addAll(highlight, InstrumentText.ADVICE.from(TITLE, look.text("book.title"), look.color(Tone.GROUND)));
        for (Recipe recipe : Recipe.values()) {
            Group line = knows(options, recipe) ? known(recipe) : undiscovered();
            line.setId("recipe-" + Keys.of(recipe));
            getChildren().add(FrameSprite.placed(line, PickerSpot.inBook(recipe).centre()));
        }
    }

    /** Returns whether the cook knows the recipe. Stew is always known. */
    static boolean knows(CookingOptions options, Recipe recipe) {
        return recipe == Recipe.STEW || options.known().contains(recipe);
    }

    private Group known(Recipe recipe) {
        Group line = new Group(
                CookingLayout.sprite(look, GoodsArt.of(recipe).zoomed(DISH_ZOOM), PICTURE),
                InstrumentText.ADVICE.from(NAME, look.texts().name("recipe", recipe), look.color(Tone.GROUND)));
        List<Recipe.Foodstuff> foodstuffs = recipe.foodstuffs();
        if (foodstuffs.isEmpty()) {
            line.getChildren()
                    .add(InstrumentText.ENGRAVED.upTo(NOTE, look.text("book.stew"), look.color(Tone.GROUND, PALE_INK)));
        }
        for (int place = 0; place < foodstuffs.size(); place++) {
            Recipe.Foodstuff foodstuff = foodstuffs.get(place);
            Item example = foodstuff == Recipe.Foodstuff.FISH ? Item.BREAM : Item.valueOf(foodstuff.name());
            Vec at = LAST_FOODSTUFF.minus(new Vec(FOODSTUFF_PITCH * (foodstuffs.size() - 1 - place), 0));
            Node picture = CookingLayout.sprite(
                    look, CookingLayout.food(example, Doneness.RAW).zoomed(FOODSTUFF_ZOOM), at);
            picture.setOpacity(pantry.sound(foodstuff).isEmpty() ? FAINT : 1);
            line.getChildren().add(picture);
        }
        return line;
    }

    private Group undiscovered() {
        Color ink = look.color(Tone.GROUND, PALE_INK);
        return new Group(
                InstrumentText.ADVICE.centred(QUERY, look.text("book.query"), ink),
                InstrumentText.ENGRAVED.from(NAME, look.text("book.undiscovered"), ink));
    }

    /** Highlights the recipe that the chosen ingredients make, or none if it is null. */
    void point(@Nullable Recipe recipe) {
        highlight.setVisible(recipe != null);
        if (recipe != null) {
            PickerSpot.inBook(recipe).outline(highlight);
        }
    }
}
