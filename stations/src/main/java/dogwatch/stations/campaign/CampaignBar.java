package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Position;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Type;
import dogwatch.styles.widgets.Wordmark;
import dogwatch.viewmodels.campaign.CampaignText;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The bar across the top of a campaign's screens: its name, the sector, the day, the lead and the credits. */
public final class CampaignBar extends HBox {
    private final Look look;
    private final Label name = Type.HEADING.label("", Tone.CAUTION);
    private final Label sector = Type.BODY.label("", Tone.MUTED);
    private final Label day = Type.FIGURE.label("");
    private final Label lead = Type.FIGURE.label("", Tone.GOOD);
    private final Label credits = Type.FIGURE.label("", Tone.YELLOW);

    public CampaignBar(Look look) {
        super(Boxes.MARGIN);
        this.look = look;
        setAlignment(Pos.CENTER_LEFT);
        getStyleClass().add("bar");
        lead.setId("campaign-lead");
        credits.setId("campaign-credits");
        getChildren()
                .addAll(
                        new Wordmark(look),
                        name,
                        sector,
                        Boxes.spring(),
                        reading("bar.day", day),
                        reading("bar.lead", lead),
                        reading("bar.credits", credits));
    }

    private Node reading(String key, Label figure) {
        return Boxes.unsqueezed(Boxes.row(Boxes.GAP, Type.CAPTION.label(look.text(key)), figure));
    }

    public void show(Campaign campaign) {
        Position at = campaign.position();

        name.setText(campaign.name());
        sector.setText(CampaignText.sector(campaign, look.texts()));
        day.setText(Integer.toString(at.day()));
        CampaignText.toneOfLead(at.lead()).on(lead).setText(look.text("days", at.lead()));
        credits.setText(Integer.toString(campaign.ship().credits()));
    }
}
