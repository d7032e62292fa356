package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.sim.offwatch.model.LedgerEntry;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.sim.offwatch.rules.DeckCommand;
import dogwatch.sim.port.DeckView;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.input.KeyControl;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.input.MenuKeys;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.sound.Sounds;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Hint;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Page;
import dogwatch.styles.widgets.Segments;
import dogwatch.styles.widgets.Type;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;

/** The screen on which one player buys, sells, equips and eats. */
public final class StoresScreen {
    /** The screen's tabs. */
    public enum Tab {
        WARES,
        GOODS,
        MEALS,
        LEDGER
    }

    private final Look look;
    private final LocalPlayer player;
    private final Consumer<DeckCommand> order;
    private final ObjectProperty<Tab> tab;
    private final SegmentedButton tabs;
    private final PersonCard person;
    private final Label about = Type.BODY.paragraph("");
    private final Label answer = Type.LEAD.paragraph("", Tone.GOOD);
    private final FlowPane cards = new FlowPane(Boxes.GAP, Boxes.GAP);
    private final ShopCounter shop;
    private final Page page;
    private DeckView view;

    public StoresScreen(
            Look shared,
            FrameClock clock,
            DeckView first,
            LocalPlayer player,
            Tab opening,
            Consumer<DeckCommand> order,
            Runnable back) {
        look = shared.withLargeArt().withTextsOf(StoresScreen.class).forPlayer(player);
        this.player = player;
        this.order = order;
        view = first;
        tab = new SimpleObjectProperty<>(opening);
        tabs = Segments.of(
                look, "stores-", List.of(Tab.values()), each -> look.texts().name("deck.tab", each), tab);
        person = Boxes.wide(new PersonCard(look, player), SideColumn.WIDTH);
        cards.setId("shelves");
        cards.setRowValignment(VPos.TOP);
        answer.setId("stores-answer");
        shop = new ShopCounter(look, clock);

        VBox shelves = Boxes.growing(new VBox(
                Boxes.GAP,
                Boxes.row(Boxes.MARGIN, Boxes.unsqueezed(tabs), answer),
                Boxes.growing(new FollowingScrollPane(cards))));
        List<Hint> hints = List.of(
                Hint.of(look, "hint.choose", KeyControl.ARROWS), Hint.of(look, "deck.hint.use", KeyControl.ACTION));
        page = Boxes.styled(
                new Page(
                        look,
                        "stores",
                        LargeText.on(look)
                                ? new VBox(Boxes.GAP, Boxes.row(Boxes.WIDE, person, about), shelves)
                                : new HBox(
                                        Boxes.WIDE,
                                        Boxes.wide(new VBox(Boxes.GAP, person, shop, about), SideColumn.WIDTH),
                                        shelves),
                        hints,
                        back),
                "ground");
        MenuKeys.admitSecondPlayer(page, look.bindings());
        tab.subscribe(chosen -> fill());
    }

    public Node node() {
        return page;
    }

    public Node firstFocus() {
        return buttons().stream().findFirst().orElse(tabs.getButtons().get(Keys.position(tab.get())));
    }

    /** Updates the screen after a command, and says what changed. */
    public void show(DeckView next) {
        List<Node> before = buttons();
        int focused = IntStream.range(0, before.size())
                .filter(index -> before.get(index).isFocused())
                .findFirst()
                .orElse(-1);
        answer.setText(changes(next));
        look.play(Sounds.progress(0));
        shop.deal();
        view = next;
        fill();
        if (focused >= 0) {
            // The focus never moves to another card's button, which an extra key press would then activate.
            String id = before.get(focused).getId();
            page.applyCss();
            buttons().stream()
                    .filter(button -> button.getId().equals(id))
                    .findFirst()
                    .orElse(tabs.getButtons().get(Keys.position(tab.get())))
                    .requestFocus();
        }
    }

    private String changes(DeckView next) {
        LedgerText words = new LedgerText(look.texts(), next.console());
        List<LedgerEntry> ledger = next.ledger();
        String traded = ledger.subList(0, (int) Math.min(ledger.size(), next.lines() - view.lines())).stream()
                .map(words::change)
                .collect(Collectors.joining(", "));
        double relief = shipmateIn(next).relief();
        return relief > shipmateIn(view).relief() ? look.text("stores.eaten", traded, Texts.percent(relief)) : traded;
    }

    private Shipmate shipmateIn(DeckView shown) {
        return shown.life().person(shown.who(player == LocalPlayer.SECOND)).orElseThrow();
    }

    private List<Node> buttons() {
        return cards.getChildren().stream().flatMap(StoresScreen::buttonsIn).toList();
    }

    private static Stream<Node> buttonsIn(Node node) {
        return node instanceof Pane pane
                ? pane.getChildren().stream().flatMap(StoresScreen::buttonsIn)
                : Stream.of(node).filter(Button.class::isInstance);
    }

    private void fill() {
        Shipmate shipmate = shipmateIn(view);
        person.show(shipmate);
        about.setText(
                look.text("stores.about." + Keys.of(tab.get()), view.life().left(Benefit.SALES)));
        cards.getChildren().setAll(new StoreCards(look, view, shipmate, order).of(tab.get()));
        if (cards.getChildren().isEmpty()) {
            cards.getChildren().add(Type.LEAD.paragraph(look.text("stores.empty"), Tone.MUTED));
        }
    }
}
