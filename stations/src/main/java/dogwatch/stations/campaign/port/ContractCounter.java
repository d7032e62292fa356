package dogwatch.stations.campaign.port;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Contract;
import dogwatch.sim.campaign.model.SectorKind;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.campaign.DockDeal;
import dogwatch.viewmodels.campaign.PortModel;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The port's page of contracts. */
final class ContractCounter extends VBox {
    private static final double CARD_WIDTH = 364;

    private final Look look;
    private final PortModel model;
    private final DealButtons buttons;

    ContractCounter(Look look, PortModel model, DealButtons buttons) {
        super(Boxes.GAP);
        this.look = look;
        this.model = model;
        this.buttons = buttons;
        Campaign campaign = model.campaign();
        HBox board = Boxes.columns(Boxes.GAP);
        model.dock().contracts().forEach(contract -> board.getChildren().add(card(contract)));
        if (board.getChildren().isEmpty()) {
            String key = campaign.sector().kind() == SectorKind.APPROACH ? "contracts.last_port" : "contracts.none";
            board.getChildren()
                    .add(Boxes.growing(Boxes.styled(new StackPane(Type.NOTE.label(look.text(key))), "vacant")));
        }
        getChildren()
                .addAll(
                        Boxes.growing(board),
                        Type.NOTE.label(look.text(
                                "contracts.held",
                                campaign.now().contracts().size(),
                                campaign.fit().mostContracts())));
    }

    private Node card(Contract contract) {
        DockDeal deal = model.sign(contract);
        String kind = contract.terms().key().replace('.', '-');
        VBox card = new VBox(
                Boxes.GAP,
                look.sprite(Art.of(ContractCounter.class, kind)),
                Type.HEADING.paragraph(look.texts().get(contract.title())),
                Type.BODY.paragraph(look.texts().get(contract.about())),
                Boxes.styled(Type.NOTE.paragraph(model.outlook(contract.terms())), "card-note"),
                Boxes.spring(),
                Boxes.row(
                        Boxes.MARGIN,
                        CampaignStyle.figure(look.text("contracts.fee"), look.text("cr", contract.fee()), Tone.YELLOW),
                        CampaignStyle.figure(
                                look.text("contracts.forfeit"), look.text("cr", contract.forfeit()), Tone.TEXT)),
                buttons.reason(deal),
                buttons.of(deal, look.text("contracts.sign")));
        return Boxes.wide(Boxes.styled(card, "card", "stall", "ware"), CARD_WIDTH);
    }
}
