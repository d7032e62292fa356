package dogwatch.sim.scenario;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;

/**
 * What a ship brings to a leg of a campaign, besides the systems, air and parts that any scenario starts with.
 *
 * @param injuries the hands who are not in full health
 * @param isolatedCoolant the units of coolant that are out of use
 * @param abandoned the rooms that are open to space
 * @param used the ids of the routine calls and orders that have come lately, and so should not come again
 * @param last whether the campaign ends with this watch, so that nothing needs to be saved for later
 */
@RecordBuilder
public record LegPlan(
        Lane lane,
        double pay,
        double morale,
        double attention,
        List<Injury> injuries,
        int isolatedCoolant,
        List<Compartment> abandoned,
        List<Refit> refits,
        List<StoryFlag> flags,
        List<String> used,
        boolean last)
        implements LegPlanBuilder.With {

    /** One hand's health, from 0 to 100. */
    public record Injury(String name, double health, boolean down) {}

    public LegPlan {
        injuries = List.copyOf(injuries);
        abandoned = List.copyOf(abandoned);
        refits = List.copyOf(refits);
        flags = List.copyOf(flags);
        used = List.copyOf(used);
    }

    /** Returns the plan of a ship that starts as any single watch does. */
    public static LegPlan fresh() {
        return new LegPlan(
                Lane.OPEN_SPACE,
                Script.USUAL_PAY,
                Script.USUAL_MORALE,
                0,
                List.of(),
                0,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                false);
    }
}
