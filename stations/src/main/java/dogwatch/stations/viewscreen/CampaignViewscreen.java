package dogwatch.stations.viewscreen;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.stations.campaign.CampaignBar;
import dogwatch.stations.campaign.CampaignStyle;
import dogwatch.stations.campaign.VotingNote;
import dogwatch.stations.campaign.chart.ChartDisplay;
import dogwatch.stations.campaign.ending.EndingPage;
import dogwatch.stations.phones.PhonePlate;
import dogwatch.styles.Look;
import dogwatch.styles.motion.FrameClock;
import dogwatch.styles.widgets.Boxes;
import dogwatch.viewmodels.campaign.Voting;
import dogwatch.viewmodels.phones.PhoneSeats;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** What a viewscreen shows between a campaign's legs: the chart, or how the campaign ended. */
public final class CampaignViewscreen extends BorderPane {
    private static final double QR_SIDE = 148;

    private final Look look;
    private final FrameClock clock;
    private final CampaignBar bar;
    private final VotingNote votingNote;
    private final PhonePlate phonePlate;
    private @Nullable ChartDisplay chart;
    private @Nullable Campaign shown;
    private @Nullable Voting shownVoting;

    public CampaignViewscreen(Look shared, FrameClock clock) {
        look = CampaignStyle.look(shared.unscaled());
        this.clock = clock;
        bar = new CampaignBar(look);
        votingNote = new VotingNote(look);
        phonePlate = new PhonePlate(look, QR_SIDE);
        Boxes.show(phonePlate, false);
        setId("campaign-viewscreen");
        setTop(bar);
        getStyleClass().add("ground");
        CampaignStyle.styled(this);
    }

    public void show(Campaign campaign, Voting voting) {
        if (campaign.equals(shown) && voting.equals(shownVoting)) {
            return;
        }
        bar.show(campaign);
        votingNote.showToAll(voting);
        Boxes.show(votingNote, !campaign.over());
        if (campaign.stage() == Campaign.Stage.AT_A_STOP) {
            if (chart == null) {
                chart = new ChartDisplay(look, clock, campaign, phonePlate);
                showBody(chart);
            }
            chart.show(campaign, voting);
        } else if (!campaign.equals(shown)) {
            chart = null;
            showBody(new EndingPage(look, clock, campaign, votingNote));
        }
        shown = campaign;
        shownVoting = voting;
    }

    /** Invites phones for as long as there is a seat for one. */
    public void showPhones(PhoneSeats phones, ShipState ship) {
        phonePlate.show(phones);
        Boxes.show(phonePlate, phones.anyFree(ship));
    }

    private void showBody(Region body) {
        body.setMouseTransparent(true);
        setCenter(CampaignStyle.body(body));
    }
}
