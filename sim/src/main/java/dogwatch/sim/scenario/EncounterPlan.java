package dogwatch.sim.scenario;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What makes a scenario a part of a campaign, and where it may appear. An empty list allows all.
 *
 * @param sectors numbered from 1
 * @param stops the kinds of stop that its leg may lead to
 * @param when conditions on the campaign's flags and the ship, which must hold as the leg is offered
 * @param thread the name of the chain of encounters that it belongs to
 * @param memories what the campaign's journal may say of it. The first whose conditions hold at the leg's end is kept
 * @param finale whether it is a whole watch that ends a campaign
 */
public record EncounterPlan(
        List<Integer> sectors,
        List<Lane> lanes,
        List<StopKind> stops,
        List<Condition> when,
        @Nullable String thread,
        List<Memory> memories,
        boolean finale) {

    public static final int SECTORS = 3;

    /** The most seconds that an encounter may take, so that two fit in a leg. */
    public static final int LONGEST_SECONDS = 180;

    /** One line for the journal. */
    public record Memory(List<Condition> when, String text) {
        public Memory {
            when = List.copyOf(when);
        }
    }

    public EncounterPlan {
        sectors = List.copyOf(sectors);
        lanes = List.copyOf(lanes);
        stops = List.copyOf(stops);
        when = List.copyOf(when);
        memories = List.copyOf(memories);
    }
}
