package dogwatch.stations.campaign;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.viewmodels.campaign.Voting;
import javafx.scene.Node;

/** One of the screens between legs. */
public interface CampaignScreen {
    Node node();

    Node firstFocus();

    void show(Campaign campaign, Voting voting);
}
