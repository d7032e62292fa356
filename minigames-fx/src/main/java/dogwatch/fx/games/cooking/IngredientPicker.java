package dogwatch.fx.games.cooking;

import dogwatch.fx.board.Backdrop;
import dogwatch.fx.board.BoardContext;
import dogwatch.fx.instruments.FrameSprite;
import dogwatch.fx.instruments.Geometry;
import dogwatch.fx.instruments.InstrumentText;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.cooking.CookingAction;
import dogwatch.sim.games.cooking.CookingOptions;
import dogwatch.sim.games.cooking.CookingView;
import dogwatch.sim.games.cooking.Doneness;
import dogwatch.sim.games.cooking.Portion;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.text.Texts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The choosing screen: the shelves, the bin of rotten food, the chopping board, and what the choice would make. */
final class IngredientPicker {
    private static final Vec TITLE = new Vec(30, 36);
    private static final Vec NOTICE = new Vec(686, 35);
    private static final Vec BIN_CAPTION = new Vec(34, 336);
    private static final Vec BIN_EMPTY = new Vec(356, 372);
    private static final Vec DISH = new Vec(86, 602);
    private static final Vec MAKES = new Vec(150, 570);
    private static final Vec DISH_NAME = new Vec(150, 597);
    private static final Vec MARK = new Vec(150, 625);
    private static final Vec ADVICE = new Vec(150, 648);

    /** This position and those below are relative to the middle of a {@link PickerSpot}. */
    private static final Vec ON_SHELF = new Vec(-10, 21);

    private static final Vec SHELF_NAME = new Vec(-55, -38);
    private static final Vec SHELF_TIME = new Vec(-55, -20);
    private static final Vec SHELF_COUNT = new Vec(58, 52);
    private static final Vec IN_BIN = new Vec(-6, -4);
    private static final Vec BIN_COUNT = new Vec(29, 26);
    private static final Vec FLAME = new Vec(-56, -2);
    private static final Vec LIGHT_WORDS = new Vec(20, 7);

    private static final double SHELF_ZOOM = 1.6;
    private static final double DISH_ZOOM = 2.1;
    private static final double NONE_LEFT = 0.28;
    private static final double UNLIT = 0.45;
    private static final double FRAME_WIDTH = 4;
    private static final int WARNING_SECONDS = 20;

    /** One food in stock, with its picture and the text that says how many are left. */
    private record Stock(Goods goods, Node picture, Text count) {}

    private final Look look;
    private final Group all = new Group();
    private final List<Stock> stocks = new ArrayList<>();
    private final List<FoodPicture> board = new ArrayList<>();
    private final RecipeBook book;
    private final FrameSprite dish;
    private final Text dishName;
    private final Text mark;
    private final Text advice;
    private final Text notice;
    private final Group light;
    private final Rectangle cursor = new Rectangle();
    private @Nullable List<Portion> shown;

    IngredientPicker(BoardContext<CookingAction> context, CookingView first) {
        look = context.look();
        book = new RecipeBook(look, first.options());
        dish = FrameSprite.placed(new FrameSprite(look), DISH);
        dishName = InstrumentText.ADVICE.from(DISH_NAME, "", look.color(Tone.TEXT));
        dishName.setId("makes");
        mark = InstrumentText.ENGRAVED.from(MARK, "", look.color(Tone.TEXT));
        advice = InstrumentText.ENGRAVED.from(ADVICE, "", look.color(Tone.MUTED));
        notice = InstrumentText.ENGRAVED.upTo(NOTICE, "", look.color(Tone.CAUTION));
        light = lightButton();
        all.getChildren()
                .addAll(
                        new Backdrop(look, CookingLayout.art("larder")),
                        InstrumentText.ADVICE.from(
                                TITLE, look.text("larder.title", CookingOptions.MOST_PORTIONS), look.color(Tone.TEXT)),
                        InstrumentText.ENGRAVED.from(MAKES, look.text("larder.makes"), look.color(Tone.EMBER)),
                        book,
                        dish,
                        dishName,
                        mark,
                        advice,
                        notice,
                        light);
        stock(first.options());
        for (int place = 0; place < CookingOptions.MOST_PORTIONS; place++) {
            board.add(FrameSprite.placed(
                    new FoodPicture(look, SHELF_ZOOM), PickerSpot.onBoard(place).centre()));
        }
        all.getChildren().addAll(board);
        cursor.setFill(null);
        cursor.setStroke(look.color(Tone.EMBER));
        cursor.setStrokeWidth(FRAME_WIDTH);
        cursor.setVisible(context.controlled());
        all.getChildren().add(Geometry.rounded(cursor));
        CookingLayout.Layer.LARDER.add(context, all);
    }

    private Group lightButton() {
        Rectangle plate = Geometry.rounded(new Rectangle());
        PickerSpot.LIGHT.outline(plate);
        plate.setFill(look.color(Tone.RAISED));
        plate.setStroke(look.color(Tone.STEEL));
        plate.setId("light");
        Vec centre = PickerSpot.LIGHT.centre();
        return new Group(
                plate,
                CookingLayout.sprite(look, CookingLayout.art("match"), centre.plus(FLAME)),
                InstrumentText.ADVICE.centred(
                        centre.plus(LIGHT_WORDS), look.text("larder.light"), look.color(Tone.TEXT)));
    }

    private void stock(CookingOptions options) {
        List<PickerSpot> bin = PickerSpot.bin(options.kit());
        all.getChildren()
                .add(InstrumentText.ENGRAVED.from(BIN_CAPTION, look.text("larder.bin"), look.color(Tone.YELLOW)));
        if (bin.isEmpty()) {
            all.getChildren()
                    .add(InstrumentText.ENGRAVED.centred(
                            BIN_EMPTY, look.text("larder.bin_empty"), look.color(Tone.MUTED)));
        }
        Stream.concat(PickerSpot.shelves().stream(), bin.stream()).forEach(spot -> {
            if (spot.action() instanceof CookingAction.Add add) {
                stock(options, new Portion(add.item(), add.rotten()), spot.centre());
            }
        });
    }

    private void stock(CookingOptions options, Portion portion, Vec centre) {
        Goods goods = options.kit().stream()
                .filter(each -> Portion.of(each).equals(portion))
                .findFirst()
                .orElse(Goods.of(portion.item(), 0));
        boolean rotten = portion.rotten();
        Node picture = FrameSprite.placed(
                new FoodPicture(look, rotten ? 1 : SHELF_ZOOM).show(portion, Doneness.RAW),
                centre.plus(rotten ? IN_BIN : ON_SHELF));
        picture.setId((rotten ? "bin-" : "shelf-") + Keys.of(portion.item()));
        Text count = (rotten ? InstrumentText.SCALE : InstrumentText.READOUT)
                .upTo(centre.plus(rotten ? BIN_COUNT : SHELF_COUNT), "", look.color(Tone.YELLOW));
        stocks.add(new Stock(goods, picture, count));
        all.getChildren().addAll(picture, count);
        if (!rotten) {
            all.getChildren()
                    .add(InstrumentText.ENGRAVED.from(
                            centre.plus(SHELF_NAME), CookingLayout.nameOf(look, portion), look.color(Tone.TEXT)));
        }
        if (!rotten && goods.count() > 0) {
            String time = look.text(
                    "seconds", Texts.decimal(options.foodOf(portion.item()).cookSeconds()));
            all.getChildren().add(InstrumentText.SCALE.from(centre.plus(SHELF_TIME), time, look.color(Tone.MUTED)));
        }
    }

    void draw(CookingView view, PickerSpot pointedAt) {
        all.setVisible(view.stage() == CookingView.Stage.CHOOSING);
        if (!all.isVisible()) {
            return;
        }
        pointedAt.outline(cursor);
        int seconds = (int) Math.ceil(Ticks.toSeconds(view.ticksLeft()));
        notice.setText(seconds <= WARNING_SECONDS ? look.text("larder.closing", seconds) : "");
        if (!view.chosen().equals(shown)) {
            shown = view.chosen();
            drawChoice(view);
            drawDish(view);
        }
    }

    private void drawChoice(CookingView view) {
        for (Stock stock : stocks) {
            int left = view.left(stock.goods());
            stock.count().setText(look.text("larder.count", left));
            stock.picture().setOpacity(left == 0 ? NONE_LEFT : 1);
        }
        for (int place = 0; place < board.size(); place++) {
            board.get(place).show(view.chosen(), place);
        }
        light.setOpacity(view.chosen().isEmpty() ? UNLIT : 1);
    }

    private void drawDish(CookingView view) {
        boolean empty = view.chosen().isEmpty();
        Recipe recipe = Portion.recipeOf(view.chosen());
        String name = look.texts().name("recipe", recipe);
        book.point(empty ? null : recipe);
        dish.show(
                empty
                        ? CookingLayout.art("steam").zoomed(DISH_ZOOM)
                        : GoodsArt.of(recipe).zoomed(DISH_ZOOM));
        dishName.setText(
                empty
                        ? look.text("larder.nothing")
                        : RecipeBook.knows(view.options(), recipe) ? name : look.text("larder.new", name));
        int success = view.options().marking().success();
        mark.setText(empty ? "" : look.text("larder.mark", view.bestMark(), success));
        mark.setFill(look.color(view.bestMark() >= success ? Tone.GOOD : Tone.CAUTION));
        advice.setText(look.text(adviceOn(view)));
    }

    private static String adviceOn(CookingView view) {
        if (view.chosen().isEmpty()) {
            return "larder.advice.begin";
        } else if (view.chosen().stream().anyMatch(Portion::rotten)) {
            return "larder.advice.rotten";
        }
        return view.bestMark() < Meal.FULL ? "larder.advice.more" : "larder.advice.enough";
    }
}
