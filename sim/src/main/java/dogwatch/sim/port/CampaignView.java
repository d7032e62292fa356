package dogwatch.sim.port;

import dogwatch.sim.campaign.model.Campaign;
import dogwatch.sim.campaign.model.Vote;
import java.util.List;

/**
 * A campaign as a console sees it.
 *
 * @param campaign without what would give its story away
 * @param votes those that have been cast since its last change, while nobody holds Command
 * @param skippedFiles why each of the host's own encounter files was left out, if any was
 */
public record CampaignView(String id, Campaign campaign, List<Vote> votes, List<String> skippedFiles) {
    public CampaignView {
        votes = List.copyOf(votes);
        skippedFiles = List.copyOf(skippedFiles);
    }
}
