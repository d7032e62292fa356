package dogwatch.sim.campaign.model;

/** What one player at a station wants the campaign to do next. */
public record Vote(String player, CampaignCommand command) {}
