package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.model.CampaignShip;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.offwatch.Item;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.kit.SystemArt;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.goods.GoodsArt;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.HealthGauge;
import dogwatch.styles.widgets.LargeText;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** The dock's page for repairs and repair parts. */
final class YardCounter extends VBox {
    private static final int ACROSS = 3;
    private static final double CARD_WIDTH = 364;
    private static final double GAUGE_WIDTH = 130;
    private static final double EVERYTHING_WIDTH = 220;

    private final Look look;
    private final PortModel model;
    private final DealButtons buttons;

    YardCounter(Look look, PortModel model, DealButtons buttons) {
        super(Boxes.GAP);
        this.look = look;
        this.model = model;
        this.buttons = buttons;
        GridPane grid = new GridPane(Boxes.GAP, Boxes.GAP);
        List<SystemId> systems = Stream.of(SystemId.values())
                .sorted(Comparator.comparing(id -> id != SystemId.HULL))
                .toList();
        double room =
                LargeText.on(look) ? LargeText.screenWidth(look) - 2 * LargeText.MARGIN : CampaignStyle.MAIN_WIDTH;
        int across = Math.min(ACROSS, (int) (room / (CARD_WIDTH + Boxes.GAP)));
        double width = LargeText.on(look) ? Math.floor((room - 2 * Boxes.WIDE) / across) : CARD_WIDTH;
        for (int index = 0; index < systems.size(); index++) {
            Region card = Boxes.wide(card(systems.get(index)), width);
            GridPane.setVgrow(card, Priority.ALWAYS);
            grid.add(card, index % across, index / across);
        }
        HBox foot = Boxes.columns(Boxes.GAP, Boxes.growing(parts()));
        model.everything().ifPresent(deal -> {
            Button all = Boxes.wide(buttons.of(deal, look.text("yard.everything")), EVERYTHING_WIDTH);
            foot.getChildren().add(Boxes.styled(Boxes.row(0, all), "card", "stall"));
        });
        getChildren().addAll(Boxes.growing(grid), foot);
    }

    private Region card(SystemId system) {
        CampaignShip ship = model.campaign().ship();
        HealthGauge gauge = new HealthGauge(GAUGE_WIDTH);
        gauge.show(ship.health(system));
        VBox name = new VBox(Boxes.styled(Type.BODY.label(look.texts().name("system", system)), "card-title"));
        if (ship.hasLossIn(system)) {
            name.getChildren().add(CampaignStyle.small(look.texts().name("yard.restores", system), Tone.CAUTION));
        }
        name.setAlignment(Pos.CENTER_LEFT);
        Node icon = look.sprite(SystemArt.of(system));
        List<DockDeal> deals = model.repairs(system);
        HBox choices = Boxes.row(Boxes.GAP);
        for (DockDeal deal : deals) {
            boolean full = deal.equals(deals.get(deals.size() - 1));
            Button button = deal.work() == 0
                    ? buttons.done(deal, look.text("yard.sound"))
                    : buttons.of(deal, look.text(full ? "yard.full" : "yard.step", deal.work()));
            button.setPrefWidth(0);
            choices.getChildren().add(button);
        }
        VBox card = new VBox(Boxes.TIGHT, Boxes.row(Boxes.GAP, icon, name, Boxes.spring(), gauge), choices);
        card.setAlignment(Pos.CENTER);
        return Boxes.styled(card, "card", "stall");
    }

    private Region parts() {
        DockDeal deal = model.part();
        Button buy = Boxes.wide(buttons.of(deal, look.text("yard.buy_part")), CARD_WIDTH / 2);
        VBox words = new VBox(
                Boxes.styled(Type.BODY.label(look.text("gauge.parts")), "card-title"),
                CampaignStyle.small(
                        look.text(
                                "yard.parts",
                                model.campaign().ship().parts(),
                                model.dock().parts()),
                        Tone.MUTED));
        words.setAlignment(Pos.CENTER_LEFT);
        return Boxes.styled(
                Boxes.row(
                        Boxes.WIDE,
                        look.sprite(GoodsArt.of(Item.REPAIR_PART)),
                        words,
                        Boxes.spring(),
                        buttons.reason(deal),
                        buy),
                "card",
                "stall");
    }
}
