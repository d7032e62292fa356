package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.LegPlan;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.scenario.Script;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.stream.Stream;

/**
 * What lasts of the ship from one leg to the next.
 *
 * @param reserve percent of the air tanks
 * @param injuries the hands who are not in full health
 * @param isolatedCoolant the units of coolant that are out of use
 * @param abandoned the rooms that are open to space
 */
@RecordBuilder
public record CampaignShip(
        List<SystemState> systems,
        double reserve,
        List<LegPlan.Injury> injuries,
        int parts,
        int credits,
        double morale,
        int isolatedCoolant,
        List<Compartment> abandoned,
        List<Refit> refits)
        implements CampaignShipBuilder.With {
    public CampaignShip {
        systems = List.copyOf(systems);
        injuries = List.copyOf(injuries);
        abandoned = List.copyOf(abandoned);
        refits = List.copyOf(refits);
    }

    public static CampaignShip fittedAs(StartingFit fit) {
        return new CampaignShip(
                Stream.of(SystemId.values())
                        .map(id -> SystemState.of(id, SystemState.FULL, false))
                        .toList(),
                Gauge.FULL,
                List.of(),
                fit.parts(),
                fit.credits(),
                Script.USUAL_MORALE,
                0,
                List.of(),
                List.of(fit.refit()));
    }

    public double health(SystemId id) {
        return Lists.find(systems, system -> system.id() == id).value();
    }

    public CampaignShip withHealth(SystemId id, double health) {
        return withSystems(Lists.replacing(systems, system -> system.id() == id, SystemState.of(id, health, false)));
    }

    /** Returns the ship with credits added, or taken away as far as it has them. */
    public CampaignShip paid(int amount) {
        return withCredits(Math.max(0, credits + amount));
    }

    /** Whether a quick cure has given up something that a repair of this system would bring back. */
    public boolean hasLossIn(SystemId id) {
        return (id == SystemId.HULL && !abandoned.isEmpty()) || (id == SystemId.COOLANT && isolatedCoolant > 0);
    }
}
