package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Message;
import org.jspecify.annotations.Nullable;

/**
 * How a campaign ended, or how its ship was lost.
 *
 * @param id the id of the finale's ending, or null if the ship never came to one
 */
public record CampaignEnding(@Nullable String id, Message title, Message text) {}
