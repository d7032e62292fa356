package dogwatch.fx.games.cooking;

import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.offwatch.Meal;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.motion.Ease;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** The card that presents the finished dish. */
final class DishCard {
    private static final Vec CENTRE = new Vec(560, 330);

    /** This position and the next two are relative to the middle of the card. */
    private static final Vec PICTURE = new Vec(-194, 16);

    private static final Vec NAME = new Vec(-336, -196);
    private static final Vec FACTS = new Vec(0, -110);
    private static final double FACTS_WIDTH = 330;
    private static final double PICTURE_ZOOM = 5;
    private static final int SEGMENTS = 20;
    private static final double METER_HEIGHT = 12;

    /** The delay before the card appears, so that the player sees the last piece land. */
    private static final double PAUSE_SECONDS = 0.6;

    private static final double RISE = 30;

    private final Look look;
    private final Group card = new Group();
    private double age;

    DishCard(BoardContext<CookingAction> context) {
        look = context.look();
        card.setId("dish");
        look.sprite(CookingLayout.art("menu"));
        CookingLayout.Layer.DISH.add(context, card);
    }

    void draw(CookingView view, double seconds) {
        Meal meal = view.meal();
        if (view.stage() != CookingView.Stage.DONE || meal == null) {
            return;
        }
        if (card.getChildren().isEmpty()) {
            fill(meal, RecipeBook.knows(view.options(), meal.recipe()));
        }
        age += seconds;
        double shown = Ease.out((age - PAUSE_SECONDS) / Ease.PANEL);
        card.setOpacity(shown);
        FrameSprite.placed(card, CENTRE.plus(new Vec(0, look.reducedMotion() ? 0 : RISE * (1 - shown))));
    }

    private void fill(Meal meal, boolean known) {
        VBox name = new VBox(
                Type.CAPTION.label(look.text(known ? "dish.caption" : "dish.discovered"), Tone.EMBER),
                Type.TITLE.label(look.texts().name("recipe", meal.recipe())));
        Meter quality = Tone.ofHealth(meal.quality())
                .on(new Meter(SEGMENTS, FACTS_WIDTH, METER_HEIGHT))
                .showing((double) meal.quality() / Meal.FULL);
        VBox facts = Boxes.wide(
                new VBox(
                        Boxes.WIDE,
                        fact("dish.quality", look.text("dish.out_of", meal.quality(), Meal.FULL)),
                        quality,
                        fact("dish.keeps", look.text("dish.minutes", meal.shelfMinutes())),
                        fact("dish.hunger", String.valueOf(meal.hunger())),
                        fact("dish.price", look.text("dish.credits", meal.price())),
                        warning(meal)),
                FACTS_WIDTH);
        card.getChildren()
                .addAll(
                        look.sprites().centred(CookingLayout.art("menu")),
                        CookingLayout.sprite(look, GoodsArt.of(meal.recipe()).zoomed(PICTURE_ZOOM), PICTURE),
                        FrameSprite.placed(name, NAME),
                        FrameSprite.placed(facts, FACTS));
    }

    private Node fact(String key, String figure) {
        return Boxes.row(
                Boxes.GAP, Type.LEAD.label(look.text(key)), Boxes.spring(), Type.FIGURE.label(figure, Tone.YELLOW));
    }

    private Node warning(Meal meal) {
        return meal.harm() > 0
                ? Boxes.row(
                        Boxes.GAP,
                        Icon.WARNING.node(Tone.DANGER),
                        Type.LEAD.paragraph(look.text("dish.harm", meal.harm()), Tone.DANGER))
                : Boxes.row(
                        Boxes.GAP, Icon.TICK.node(Tone.GOOD), Type.LEAD.paragraph(look.text("dish.safe"), Tone.GOOD));
    }
}
