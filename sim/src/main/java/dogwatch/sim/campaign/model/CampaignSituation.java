package dogwatch.sim.campaign.model;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the voyage stands: all that a lost ship goes back to, as it was when it last left port.
 *
 * @param dock what the present stop sells, if it is a port or an outpost
 * @param contracts those that the ship has taken, and not yet settled
 * @param goodsAllowance the most credits that the next port will pay for goods from the stores
 */
@RecordBuilder
public record CampaignSituation(
        Position position, CampaignShip ship, @Nullable Dock dock, List<Contract> contracts, int goodsAllowance)
        implements CampaignSituationBuilder.With {
    public CampaignSituation {
        contracts = List.copyOf(contracts);
    }
}
