package dogwatch.sim.campaign.model;

import dogwatch.sim.contract.Numbers;
import dogwatch.sim.scenario.EncounterPlan;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * The leg that is being flown. Its watch is stored like any other.
 *
 * @param encounters those that are in it, in order. Players are not sent them
 */
@RecordBuilder
public record Leg(Way way, List<Played> encounters) implements LegBuilder.With {
    /** One encounter, with all that is needed of it afterwards, since its file may change during the leg. */
    public record Played(String id, EncounterPlan plan) {}

    public Leg {
        encounters = List.copyOf(encounters);
        Numbers.require("encounters", encounters.size(), 0, 2);
    }
}
