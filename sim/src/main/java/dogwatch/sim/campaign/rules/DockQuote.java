package dogwatch.sim.campaign.rules;

import dogwatch.sim.contract.Message;
import org.jspecify.annotations.Nullable;

/**
 * What a purchase or a sale in dock would come to.
 *
 * @param credits what it costs, which is negative for a sale
 * @param days how many more days it keeps the ship in dock
 * @param obstacle why it cannot be done, if it cannot
 */
public record DockQuote(int credits, int days, @Nullable Message obstacle) {
    public boolean possible() {
        return obstacle == null;
    }
}
