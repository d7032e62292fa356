package dogwatch.viewmodels.campaign;

import dogwatch.sim.campaign.model.CampaignCommand;
import dogwatch.sim.campaign.rules.DockQuote;
import dogwatch.sim.contract.Message;
import java.util.Optional;

/**
 * One thing that can be bought, sold or signed in dock, as its button shows it.
 *
 * @param work the yard's work that it takes
 * @param obstacle why this console cannot do it, if it cannot
 * @param votes its votes so far, if it has any
 */
public record DockDeal(
        String id,
        CampaignCommand command,
        DockQuote quote,
        int work,
        Optional<Message> obstacle,
        Optional<String> votes) {}
