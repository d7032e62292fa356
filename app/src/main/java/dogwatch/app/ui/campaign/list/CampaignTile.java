package dogwatch.app.ui.campaign.list;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.contract.Outcome;
import dogwatch.stations.campaign.chart.CampaignPicture;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;

/** A saved campaign's button in the list. */
final class CampaignTile extends ToggleButton {
    private static final double FACE_WIDTH = 480;
    private static final double PICTURE_WIDTH = 128;
    private static final double PICTURE_HEIGHT = 62;
    private static final double SHIP_SHARE = 0.9;

    CampaignTile(Look look, CampaignSummary summary) {
        Campaign campaign = summary.campaign();
        Label standing = Type.NOTE.label(summary.standing(), Tone.TEXT);
        if (campaign.over()) {
            Outcome outcome = campaign.stage() == Campaign.Stage.WON ? Outcome.SUCCESS : Outcome.FAILURE;
            standing.setGraphic(Icon.of(outcome).node(Tone.of(outcome)));
        }
        VBox words = Boxes.growing(
                new VBox(Boxes.TIGHT, Type.HEADING.label(campaign.name()), standing, Type.NOTE.label(summary.setup())));
        words.setPrefWidth(0);
        Node picture = new CampaignPicture(
                look, campaign.sector().kind(), campaign.fit(), PICTURE_WIDTH, PICTURE_HEIGHT, SHIP_SHARE);
        setGraphic(Boxes.wide(Boxes.row(Boxes.WIDE, picture, words), FACE_WIDTH));
        getStyleClass().add("tile");
        setAccessibleText(campaign.name());
        setMaxWidth(Double.MAX_VALUE);
    }
}
