package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.Meal;
import dogwatch.sim.offwatch.Recipe;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.DeckState;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.model.StoredMeal;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.offwatch.rules.MealRules;
import dogwatch.sim.offwatch.rules.Quartermaster;
import dogwatch.sim.port.DeckView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The cards of the stores screen: one for each ware, each kind of goods, each meal and each line of the ledger. */
record StoreCards(Look look, DeckView view, Shipmate person, Consumer<DeckCommand> order) {
    private static final double CARD_WIDTH = 388;
    /** Two of these fit side by side at the largest UI scale. */
    private static final double LARGE_TEXT_CARD_WIDTH = 374;

    private static final double CARD_HEIGHT = 132;
    private static final double PICTURE_ZOOM = 1.5;

    /** The number of cards that fill the screen. */
    private static final int SHELVES = 15;

    private static final long MILLIS_PER_MINUTE = 60_000;

    List<Node> of(StoresScreen.Tab tab) {
        return switch (tab) {
            case WARES -> withBareShelves(Quartermaster.waresOn(life()).stream().map(this::ware));
            case GOODS -> withBareShelves(life().goods().stream().map(this::goods));
            case MEALS ->
                withBareShelves(
                        life().larder().isEmpty()
                                ? Stream.of(noMeals())
                                : life().larder().stream().map(this::dish));
            case LEDGER -> view.ledger().stream().map(this::line).toList();
        };
    }

    private List<Node> withBareShelves(Stream<Node> stocked) {
        List<Node> cards = new ArrayList<>(stocked.toList());
        while (cards.size() < SHELVES) {
            Region bare = Boxes.wide(Boxes.styled(new Region(), "bare-shelf"), cardWidth());
            bare.setMinHeight(CARD_HEIGHT - Boxes.TIGHT);
            cards.add(bare);
        }
        return cards;
    }

    private Node noMeals() {
        return card(Recipe.STEW, look.text("stores.no_meals"), look.text("stores.no_meals.detail"), List.of());
    }

    private DeckState life() {
        return view.life();
    }

    private Node ware(Goods ware) {
        Item item = ware.item();
        int price = Quartermaster.buyingPrice(life(), person, ware);
        return card(
                item,
                words().goods(ware),
                look.text("stores.have", use(item), life().stores().count(item)),
                List.of(button(
                        "buy-" + Keys.of(item),
                        look.text(price == 0 ? "stores.free" : "stores.buy", price),
                        new DeckCommand.Buy(item))));
    }

    private Node goods(Goods goods) {
        Item item = goods.item();
        String key = Keys.of(item);
        int price = Quartermaster.sellingPrice(person, goods);
        List<Button> buttons = new ArrayList<>();
        if (goods.rotten()) {
            buttons.add(button("throw-" + key, look.text("stores.throw_out"), new DeckCommand.ThrowOut(item)));
        } else if (item.equippable()) {
            String verb = person.equipment().contains(item) ? "stores.unequip" : "stores.equip";
            buttons.add(button("equip-" + key, look.text(verb), new DeckCommand.Equip(item)));
        }
        if (price > 0) {
            buttons.add(
                    button("sell-" + key, look.text("stores.sell", price), new DeckCommand.Sell(Goods.of(item, 1))));
            int lot = Math.min(goods.count(), life().left(Benefit.SALES) / price);
            if (lot > 1 && !item.equippable()) {
                buttons.add(button(
                        "sell-all-" + key,
                        look.text("stores.sell_many", lot, lot * price),
                        new DeckCommand.Sell(Goods.of(item, lot))));
            }
        }
        return card(item, words().goods(goods), detail(goods), buttons);
    }

    private String detail(Goods goods) {
        if (goods.rotten()) {
            return look.text("stores.rotten");
        }
        OptionalLong spoils = life().stores().nextToSpoil(goods.item(), life().now());
        if (spoils.isPresent()) {
            return look.text("stores.fresh", minutesUntil(spoils.getAsLong()));
        }
        return person.equipment().contains(goods.item())
                ? look.text("stores.equipped", use(goods.item()))
                : use(goods.item());
    }

    private Node dish(StoredMeal storedMeal) {
        Meal meal = storedMeal.meal();
        long now = life().now();
        int price = Quartermaster.sellingPrice(life(), person, storedMeal);
        String detail = storedMeal.harm(now) > 0
                ? look.text(
                        storedMeal.spoilt(now) ? "stores.meal.spoilt" : "stores.meal.harmful",
                        meal.hunger(),
                        storedMeal.harm(now))
                : look.text(
                        "stores.meal",
                        meal.hunger(),
                        Texts.percent(MealRules.calmOf(storedMeal, now)),
                        minutesUntil(storedMeal.spoilsAt()));
        return card(
                meal.recipe(),
                look.text("stores.meal.name", look.texts().name("recipe", meal.recipe()), meal.quality()),
                detail,
                List.of(
                        serving(storedMeal, DeckCommand.Way.EAT, look.text("stores.eat")),
                        serving(storedMeal, DeckCommand.Way.SHARE, look.text("stores.share")),
                        price > 0
                                ? serving(storedMeal, DeckCommand.Way.SELL, look.text("stores.sell", price))
                                : serving(storedMeal, DeckCommand.Way.THROW_OUT, look.text("stores.throw_out"))));
    }

    private Button serving(StoredMeal storedMeal, DeckCommand.Way way, String words) {
        return button(Keys.of(way) + "-dish-" + storedMeal.id(), words, new DeckCommand.Serve(storedMeal.id(), way));
    }

    private Node line(LedgerEntry entry) {
        Label change = Type.BODY.paragraph(words().change(entry), entry.change() > 0 ? Tone.GOOD : Tone.CAUTION);
        Label cause = Boxes.unsqueezed(Type.NOTE.label(look.texts().name("cause", entry.cause())));
        return Boxes.wide(
                Boxes.styled(Boxes.row(Boxes.WIDE, Boxes.growing(change), cause), "card", "tight"), cardWidth());
    }

    private String use(Item item) {
        return look.texts()
                .find("use." + Keys.of(item))
                .orElseGet(() -> look.texts().name("use.kind", item.kind()));
    }

    private long minutesUntil(long time) {
        return (time - life().now() + MILLIS_PER_MINUTE - 1) / MILLIS_PER_MINUTE;
    }

    private LedgerText words() {
        return new LedgerText(look.texts(), view.console());
    }

    private Button button(String id, String words, DeckCommand given) {
        return Boxes.unsqueezed(Buttons.plain(look, id, words, () -> order.accept(given)));
    }

    /** Keeps a card with few words as tall as its neighbours. */
    private static Region strut() {
        Region strut = new Region();
        strut.setMinHeight(CARD_HEIGHT - Boxes.MARGIN);
        return strut;
    }

    private Node card(Enum<?> pictured, String title, String detail, List<Button> buttons) {
        buttons.forEach(button -> button.setAccessibleText(look.text("stores.button", button.getText(), title)));
        VBox words = Boxes.growing(new VBox(Boxes.TIGHT, Type.HEADING.paragraph(title), Type.NOTE.paragraph(detail)));
        HBox card = Boxes.row(Boxes.GAP, look.sprite(GoodsArt.of(pictured).zoomed(PICTURE_ZOOM)), words);
        words.getChildren()
                .addAll(Boxes.spring(), new FlowPane(Boxes.TIGHT, Boxes.TIGHT, buttons.toArray(Node[]::new)));
        card.setMinHeight(Region.USE_PREF_SIZE);
        words.setMinHeight(Region.USE_PREF_SIZE);
        card.getChildren().add(Boxes.wide(strut(), 0));
        return Boxes.wide(Boxes.styled(card, "card", "tight", "dense"), cardWidth());
    }

    private double cardWidth() {
        return LargeText.on(look) ? LARGE_TEXT_CARD_WIDTH : CARD_WIDTH;
    }
}
