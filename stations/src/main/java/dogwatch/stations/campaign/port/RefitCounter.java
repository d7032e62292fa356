package dogwatch.stations.campaign.port;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.scenario.Refit;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.kit.RefitArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The dock's page for buying refits, and for selling those that are aboard. */
final class RefitCounter extends VBox {
    private static final double WIDEST_CARD = 550;
    private static final double ICON = 64;
    private static final double SMALL_ICON = 26;
    private static final double SLOT_WIDTH = 178;
    private static final double SLOT_HEIGHT = 92;

    private final Look look;
    private final PortModel model;
    private final DealButtons buttons;

    RefitCounter(Look look, PortModel model, DealButtons buttons) {
        super(Boxes.GAP);
        this.look = look;
        this.model = model;
        this.buttons = buttons;
        HBox shelf = Boxes.columns(Boxes.GAP);
        model.dock().refits().forEach(refit -> shelf.getChildren().add(forSale(refit)));
        if (shelf.getChildren().isEmpty()) {
            shelf.getChildren()
                    .add(Boxes.growing(
                            Boxes.styled(new StackPane(Type.NOTE.label(look.text("refits.sold_out"))), "vacant")));
        }
        List<Refit> aboard = model.campaign().ship().refits();
        HBox slots = Boxes.columns(Boxes.GAP);
        for (int slot = 0; slot < Refit.MOST_ABOARD; slot++) {
            Region tile = slot < aboard.size()
                    ? aboard(aboard.get(slot))
                    : Boxes.styled(
                            new StackPane(CampaignStyle.small(look.text("ship.empty_slot"), Tone.MUTED)), "vacant");
            tile.setMinHeight(SLOT_HEIGHT);
            slots.getChildren().add(Boxes.wide(tile, SLOT_WIDTH));
        }
        getChildren()
                .addAll(
                        Boxes.growing(shelf),
                        Type.CAPTION.label(look.text("refits.aboard", aboard.size(), Refit.MOST_ABOARD)),
                        slots);
    }

    private Node forSale(Refit refit) {
        DockDeal deal = model.buy(refit);
        VBox name = new VBox(
                Boxes.styled(Type.BODY.label(look.texts().name("refit", refit)), "card-title"),
                CampaignStyle.small(look.texts().name("station", refit.station()), Tone.of(refit.station())));
        name.setAlignment(Pos.CENTER_LEFT);
        VBox card = Boxes.growing(new VBox(
                Boxes.TIGHT,
                new StackPane(
                        look.sprite(Art.of(RefitCounter.class, "plinth").tinted(Tone.of(refit.station()))),
                        look.sprite(RefitArt.of(refit, ICON))),
                name,
                Boxes.styled(Type.BODY.paragraph(look.text("refit." + Keys.of(refit) + ".about")), "card-note"),
                Boxes.spring(),
                buttons.reason(deal),
                buttons.of(deal, look.text("refits.buy"))));
        card.setPrefWidth(WIDEST_CARD);
        card.setMaxWidth(WIDEST_CARD);
        card.setMinWidth(0);
        return Tone.of(refit.station()).on(Boxes.styled(card, "card", "stall", "ware"));
    }

    private Region aboard(Refit refit) {
        VBox card = new VBox(
                Boxes.TIGHT,
                Boxes.row(
                        Boxes.GAP,
                        look.sprite(RefitArt.of(refit, SMALL_ICON)),
                        Boxes.styled(Type.BODY.label(look.texts().name("refit", refit)), "card-note")),
                buttons.of(model.sell(refit), look.text("refits.sell")));
        card.setAlignment(Pos.CENTER);
        return Boxes.styled(card, "card", "stall");
    }
}
