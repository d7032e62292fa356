package dogwatch.sim.campaign.model;

import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.StopKind;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What a port or an outpost has on offer during one call.
 *
 * @param parts how many repair parts it has left
 * @param work how much work its yard has done on the ship, in points of health
 */
@RecordBuilder
public record Dock(StopKind kind, List<Refit> refits, int parts, List<Contract> contracts, int work)
        implements DockBuilder.With {
    public Dock {
        refits = List.copyOf(refits);
        contracts = List.copyOf(contracts);
    }

    public boolean port() {
        return kind == StopKind.PORT;
    }
}
