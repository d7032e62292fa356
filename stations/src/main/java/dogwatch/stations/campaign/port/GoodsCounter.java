package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.offwatch.Goods;
import dogwatch.sim.offwatch.Item;
import dogwatch.sim.offwatch.model.Benefit;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Buttons;
import dogwatch.styles.widgets.FollowingScrollPane;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The port's page for selling what the stores hold. */
final class GoodsCounter extends VBox {
    private static final double CARD_WIDTH = 268;

    private static final List<Item> EXAMPLES = List.of(Item.BREAM, Item.TOMATO, Item.MEAT, Item.PELT);

    private final Look look;
    private final PortModel model;
    private final DealButtons buttons;

    GoodsCounter(Look look, PortModel model, DealButtons buttons, Runnable goOffWatch) {
        super(Boxes.GAP);
        this.look = look;
        this.model = model;
        this.buttons = buttons;
        FlowPane stalls = Boxes.flow(Boxes.GAP);
        model.goods().forEach(goods -> stalls.getChildren().add(card(goods)));
        Region shelves = model.goods().isEmpty()
                ? Boxes.styled(new StackPane(Type.NOTE.label(look.text("goods.empty"))), "vacant")
                : new FollowingScrollPane(stalls);
        int allowance = model.campaign().now().goodsAllowance();
        getChildren()
                .addAll(
                        Type.BODY.paragraph(
                                look.text(
                                        allowance > 0 ? "goods.allowance" : "goods.no_allowance",
                                        allowance,
                                        Benefit.SALES.cap()),
                                allowance > 0 ? Tone.TEXT : Tone.CAUTION),
                        Boxes.growing(shelves),
                        advice(goOffWatch));
    }

    private Region advice(Runnable goOffWatch) {
        HBox examples = Boxes.unsqueezed(Boxes.row(Boxes.TIGHT));
        EXAMPLES.forEach(item -> examples.getChildren().add(look.sprite(GoodsArt.of(item))));
        VBox words = Boxes.growing(new VBox(
                Boxes.TIGHT, Type.HEADING.label(look.text("goods.more")), Type.NOTE.paragraph(look.text("goods.how"))));
        words.setPrefWidth(0);
        Button go = Boxes.unsqueezed(Buttons.plain(look, "goods-deck", look.text("goods.go"), goOffWatch));
        HBox advice = Boxes.styled(Boxes.row(Boxes.MARGIN, examples, words, go), "card");
        advice.setMinHeight(USE_PREF_SIZE);
        return advice;
    }

    private Node card(Goods goods) {
        HBox choices = Boxes.row(Boxes.GAP);
        for (DockDeal deal : model.sales(goods)) {
            int count = deal.command() instanceof CampaignCommand.SellGoods sale ? sale.count() : 1;
            Button button = buttons.of(deal, look.text("goods.sell", count));
            button.setPrefWidth(0);
            choices.getChildren().add(button);
        }
        VBox name = new VBox(
                Boxes.styled(Type.BODY.label(look.texts().name("item", goods.item())), "card-title"),
                CampaignStyle.small(look.text("goods.held", goods.count()), Tone.MUTED));
        name.setAlignment(Pos.CENTER_LEFT);
        VBox card = new VBox(Boxes.TIGHT, Boxes.row(Boxes.GAP, look.sprite(GoodsArt.of(goods.item())), name), choices);
        return Boxes.wide(Boxes.styled(card, "card", "stall"), CARD_WIDTH);
    }
}
